package onbai.learning.offline;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.learning.access.Gate;
import onbai.learning.practice.RatingButton;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.Frame;

/** What a device fetches while it has a signal, for when it has none. */
@Path("/")
public class OfflineResource {

    @CheckedTemplate(basePath = "offline")
    static class Templates {
        static native TemplateInstance page(List<RatingButton> ratings);

        static native TemplateInstance copy(ReviewCopy copy);
    }

    private final Caller caller;
    private final Catalog catalog;
    private final Gate gate;
    private final CopyReview copyReview;

    OfflineResource(Caller caller, Catalog catalog, Gate gate, CopyReview copyReview) {
        this.caller = caller;
        this.catalog = catalog;
        this.gate = gate;
        this.copyReview = copyReview;
    }

    /** The page that stands in for the site. Its script fills it from the device. */
    @GET
    @Path("offline")
    public Response page() {
        return Frame.shared(caller.language(), "/").respond(200, Templates.page(RatingButton.all(List.of())));
    }

    @GET
    @Path("offline/review")
    public Response review() {
        Viewer learner = caller.signedIn();
        Frame frame = caller.frame();
        return frame.respond(200, Templates.copy(copyReview.of(learner, frame)));
    }

    /** The addresses of the lessons that the caller may still read. A device drops the others. */
    @GET
    @Path("offline/courses/{slug}")
    @Produces(MediaType.APPLICATION_JSON)
    public List<String> openLessons(String slug) {
        LiveCourse course = catalog.course(slug);
        Gate.Pass pass = gate.pass(caller.viewer(), course);
        return course.lessons().stream()
                .filter(pass::allows)
                .map(LiveLesson::url)
                .toList();
    }
}
