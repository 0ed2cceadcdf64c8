package onbai.classes;

import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import jakarta.inject.Singleton;
import java.util.List;
import onbai.account.Caller;
import onbai.account.Viewer;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;

/** The way in to every instructor's route. */
@Singleton
public class Teaching {
    private final Catalog catalog;
    private final Caller caller;
    private final Staff staff;
    private final CurrentVertxRequest request;
    private final Database database;

    Teaching(Catalog catalog, Caller caller, Staff staff, CurrentVertxRequest request, Database database) {
        this.catalog = catalog;
        this.caller = caller;
        this.staff = staff;
        this.request = request;
        this.database = database;
    }

    /** Refuses a caller who does not teach the course, and applies the request's {@code ?cohort=}. Blocks. */
    public Classroom enter(String slug) {
        LiveCourse course = catalog.course(slug);
        Viewer instructor = caller.signedIn();
        staff.require(instructor, course, Staff.Role.INSTRUCTOR);
        List<Cohort> cohorts = database.list(
                "select id, name, join_code from cohort where course_id = ? order by lower(name)",
                row -> new Cohort(row.asLong("id"), row.text("name"), row.text("join_code")),
                course.id());
        String wanted = request.getCurrent().queryParams().get("cohort");
        Cohort cohort = wanted == null || wanted.isEmpty()
                ? null
                : cohorts.stream()
                        .filter(one -> Long.toString(one.id()).equals(wanted))
                        .findFirst()
                        .orElseThrow(() -> new Refusal(404, "classes.noCohort"));
        return new Classroom(course, instructor, cohorts, cohort);
    }
}
