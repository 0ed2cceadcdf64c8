package onbai.teaching.classes;

import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import jakarta.inject.Singleton;
import java.util.List;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.learning.enrolment.Cohort;
import onbai.learning.enrolment.Cohorts;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;

/** The way in to every instructor's route. */
@Singleton
public record Teaching(Catalog catalog, Caller caller, Staff staff, CurrentVertxRequest request, Cohorts cohorts) {
    /** Those that the caller teaches. */
    List<LiveCourse> courses() {
        Viewer viewer = caller.signedIn();
        return catalog.courses().stream()
                .filter(course -> staff.roles(viewer, course).contains(Staff.Role.INSTRUCTOR))
                .toList();
    }

    /** Refuses a caller who does not teach the course, and applies the request's {@code ?cohort=}. Blocks. */
    public Classroom enter(String slug) {
        LiveCourse course = catalog.course(slug);
        Viewer instructor = caller.signedIn();
        staff.require(instructor, course, Staff.Role.INSTRUCTOR);
        var whole = new Classroom(course, instructor, cohorts.of(course), null);
        Cohort wanted = whole.findCohort(request.getCurrent().queryParams().get("cohort"));
        return new Classroom(course, instructor, whole.cohorts(), wanted);
    }
}
