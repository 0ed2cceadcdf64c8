package onbai.teaching.classes;

import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.learning.enrolment.Assistants;
import onbai.learning.enrolment.Cohort;
import onbai.learning.enrolment.Cohorts;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.Htmx;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;

/** The way in to every route of a course's instructors and assistants. */
@Singleton
public record Teaching(
        Catalog catalog,
        Caller caller,
        Staff staff,
        CurrentVertxRequest request,
        Cohorts cohorts,
        Assistants assistants,
        DeletionNotices notices) {

    /** Those that the caller teaches or assists in. */
    List<LiveCourse> courses() {
        return withRole(Staff.Role::teaches);
    }

    /** Those that the caller may {@link #asInstructor}. */
    public List<LiveCourse> instructed() {
        return withRole(Staff.Role.INSTRUCTOR::equals);
    }

    /** Refuses a caller who is no instructor of the course, and applies the request's {@code ?cohort=}. Blocks. */
    public Classroom asInstructor(String slug) {
        LiveCourse course = catalog.course(slug);
        Viewer instructor = caller.signedIn();
        staff.require(instructor, course, Staff.Role.INSTRUCTOR);
        return filtered(new Classroom(course, instructor, false, cohorts.of(course), null, notices.count(course)));
    }

    /** As {@link #asInstructor}, but also admits an assistant, to one of their cohorts at a time. */
    public Classroom asStaff(String slug) {
        LiveCourse course = catalog.course(slug);
        Viewer viewer = caller.signedIn();
        Set<Staff.Role> roles = staff.roles(viewer, course);
        if (roles.contains(Staff.Role.INSTRUCTOR) || !roles.contains(Staff.Role.ASSISTANT)) {
            return asInstructor(slug);
        }
        List<Cohort> own = assisted(viewer, course);
        if (own.isEmpty()) {
            throw new Refusal(403, "classes.noCohortAssigned");
        }
        return filtered(new Classroom(course, viewer, true, own, own.get(0), 0));
    }

    /** The classes that the caller looks after: an instructor's whole course, and each of an assistant's running cohorts. */
    public List<Classroom> inCare() {
        Viewer viewer = caller.signedIn();
        Set<Long> own = staff.inCareOf(viewer);
        return catalog.courses().stream()
                .filter(course -> own.contains(course.id()))
                .flatMap(course -> {
                    if (staff.roles(viewer, course).contains(Staff.Role.INSTRUCTOR)) {
                        return Stream.of(new Classroom(course, viewer, false, cohorts.of(course), null, 0));
                    }
                    var room = new Classroom(course, viewer, true, assisted(viewer, course), null, 0);
                    return room.openCohorts().stream().map(room::narrowedTo);
                })
                .toList();
    }

    /** Makes an instructor's change, and leads back to the Class page. */
    Response arrange(String slug, Consumer<Classroom> change) {
        Classroom room = asInstructor(slug);
        try {
            change.accept(room);
        } catch (Refusal refusal) {
            // A script shows the refusal on the Class page itself.
            throw Htmx.sentByScript(caller.request())
                    ? refusal
                    : refusal.leadingTo(room.path("/class"), "classes.backToClass");
        }
        return LocalPath.redirect(room.path("/class"));
    }

    private List<Cohort> assisted(Viewer assistant, LiveCourse course) {
        Set<Long> assigned = assistants.cohortsOf(assistant.id(), course);
        return cohorts.of(course).stream()
                .filter(cohort -> assigned.contains(cohort.id()))
                .toList();
    }

    private List<LiveCourse> withRole(Predicate<Staff.Role> wanted) {
        Viewer viewer = caller.signedIn();
        return catalog.courses().stream()
                .filter(course -> staff.roles(viewer, course).stream().anyMatch(wanted))
                .toList();
    }

    private Classroom filtered(Classroom room) {
        Cohort wanted = room.findCohort(request.getCurrent().queryParams().get("cohort"));
        return wanted == null ? room : room.narrowedTo(wanted);
    }
}
