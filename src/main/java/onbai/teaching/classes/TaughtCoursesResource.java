package onbai.teaching.classes;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;

/** The courses that one teaches. Someone who teaches only one goes straight to it. */
@Path("/")
public class TaughtCoursesResource {
    @CheckedTemplate(basePath = "classes")
    static class Templates {
        static native TemplateInstance taught(List<LiveCourse> courses);
    }

    private final Caller caller;
    private final Catalog catalog;
    private final Staff staff;

    TaughtCoursesResource(Caller caller, Catalog catalog, Staff staff) {
        this.caller = caller;
        this.catalog = catalog;
        this.staff = staff;
    }

    @GET
    @Path("teach")
    public Response courses() {
        Viewer viewer = caller.signedIn();
        List<LiveCourse> taught = catalog.courses().stream()
                .filter(course -> staff.roles(viewer, course).contains(Staff.Role.INSTRUCTOR))
                .toList();
        return taught.size() == 1
                ? LocalPath.redirect("/teach/" + taught.get(0).segment())
                : caller.page(Templates.taught(taught));
    }
}
