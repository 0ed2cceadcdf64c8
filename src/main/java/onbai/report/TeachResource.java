package onbai.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.OutputStreamWriter;
import java.util.List;
import onbai.account.Caller;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.classes.Classroom;
import onbai.classes.Teaching;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jboss.resteasy.reactive.RestQuery;

/** A course's students, for its instructors. */
@Path("/")
public class TeachResource {
    private static final int PAGE_SIZE = 50;
    private static final int EXPORT_BATCH = 1_000;

    @CheckedTemplate(basePath = "report")
    static class Templates {
        static native TemplateInstance students(
                Classroom room, LiveCourse course, List<Roster.Student> students, int total, int page, int pages);
    }

    private final Catalog catalog;
    private final Caller caller;
    private final Staff staff;
    private final Roster roster;
    private final Teaching teaching;

    TeachResource(Catalog catalog, Caller caller, Staff staff, Roster roster, Teaching teaching) {
        this.teaching = teaching;
        this.catalog = catalog;
        this.caller = caller;
        this.staff = staff;
        this.roster = roster;
    }

    @GET
    @Path("teach/{course}")
    public Response students(String course, @RestQuery @DefaultValue("1") int page) {
        LiveCourse live = taught(course);
        int total = roster.size(live);
        int pages = Math.max(1, (total + PAGE_SIZE - 1) / PAGE_SIZE);
        int shown = Math.max(1, Math.min(page, pages));
        List<Roster.Student> students = roster.students(live, (shown - 1L) * PAGE_SIZE, PAGE_SIZE);
        return caller.page(Templates.students(teaching.enter(course), live, students, total, shown, pages));
    }

    @GET
    @Path("api/v1/courses/{course}/gradebook.csv")
    public Response gradebook(String course) {
        LiveCourse live = taught(course);
        StreamingOutput body = bytes -> {
            try (var csv = new CSVPrinter(new OutputStreamWriter(bytes, UTF_8), CSVFormat.EXCEL)) {
                // Excel reads UTF-8 only after a byte order mark.
                csv.getOut().append('\uFEFF');
                csv.printRecord("name", "email", "progress", "score", "last_active");
                for (long offset = 0, total = roster.size(live); offset < total; offset += EXPORT_BATCH) {
                    for (Roster.Student one : roster.students(live, offset, EXPORT_BATCH)) {
                        csv.printRecord(
                                inert(one.name()),
                                inert(one.email()),
                                one.progress().share(),
                                one.score(),
                                one.lastActive());
                    }
                }
            }
        };
        return Response.ok(body, "text/csv;charset=UTF-8")
                .header("Content-Disposition", "attachment; filename=gradebook.csv")
                .build();
    }

    /** Keeps a spreadsheet from reading a user's text as a formula. */
    private static String inert(String text) {
        return text.replaceFirst("^(?=\\s*[=+\\-@])", "'");
    }

    private LiveCourse taught(String course) {
        LiveCourse live = catalog.course(course);
        staff.require(caller.signedIn(), live, Staff.Role.INSTRUCTOR);
        return live;
    }
}
