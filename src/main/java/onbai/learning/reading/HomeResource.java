package onbai.learning.reading;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;

/** The first page: a visitor's is the catalogue, and a member's says what there is to do today. */
@Path("/")
public class HomeResource {
    @CheckedTemplate(basePath = "home")
    static class Templates {
        static native TemplateInstance today(Home home);

        static native TemplateInstance catalogue(List<CourseView> courses);
    }

    private final Caller caller;
    private final ViewHome viewHome;
    private final ViewCourses viewCourses;

    HomeResource(Caller caller, ViewHome viewHome, ViewCourses viewCourses) {
        this.caller = caller;
        this.viewHome = viewHome;
        this.viewCourses = viewCourses;
    }

    @GET
    public Response home() {
        Optional<Viewer> viewer = caller.viewer();
        return viewer.isEmpty()
                ? catalogue()
                : caller.page(Templates.today(viewHome.of(viewer.get(), caller.language())));
    }

    @GET
    @Path("courses")
    public Response catalogue() {
        return caller.page(Templates.catalogue(viewCourses.all(caller.viewer(), caller.language())));
    }
}
