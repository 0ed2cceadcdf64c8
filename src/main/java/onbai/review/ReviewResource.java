package onbai.review;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import onbai.account.Caller;
import onbai.account.Viewer;
import onbai.catalog.LiveItem;
import onbai.quiz.ShowItem;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The review queue, as a page and as JSON. */
@Path("/")
public class ReviewResource {

    @CheckedTemplate(basePath = "review")
    static class Templates {
        static native TemplateInstance next(LiveItem item, String fragment, int due, String url);

        static native TemplateInstance rest(ReviewQueue.Head head);
    }

    public record QueueReply(int due, @Nullable Next next) {
        public record Next(String course, String id, String type) {}
    }

    private final Caller caller;
    private final ReviewQueue queue;
    private final ShowItem showItem;

    ReviewResource(Caller caller, ReviewQueue queue, ShowItem showItem) {
        this.caller = caller;
        this.queue = queue;
        this.showItem = showItem;
    }

    @GET
    @Path("review")
    public Response review(@RestQuery boolean early) {
        Viewer learner = caller.signedIn();
        ReviewQueue.Head head = queue.head(learner, early);
        LiveItem item = head.next();
        if (item == null) {
            return caller.page(Templates.rest(head));
        }
        String url = early ? "/review?early=true" : "/review";
        return caller.page(
                Templates.next(item, showItem.inReview(caller.frame(), learner, item, url), head.due(), url));
    }

    @GET
    @Path("api/v1/review")
    @Produces(MediaType.APPLICATION_JSON)
    public QueueReply queue() {
        ReviewQueue.Head head = queue.head(caller.signedIn(), false);
        LiveItem item = head.next();
        return new QueueReply(
                head.due(),
                item == null
                        ? null
                        : new QueueReply.Next(
                                item.course().slug(),
                                item.publicId(),
                                item.content().type()));
    }
}
