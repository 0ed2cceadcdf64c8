package onbai.learning.review;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.time.ZonedDateTime;
import onbai.catalog.LiveItem;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The review queue, as a page and as JSON. */
@Path("/")
public class ReviewResource {

    @CheckedTemplate(basePath = "review")
    static class Templates {
        static native TemplateInstance next(
                ReviewFilter filter,
                Today today,
                Today.Queued queued,
                ShowReviewable.Shown shown,
                @Nullable Reviewable suspended,
                ZonedDateTime now);

        static native TemplateInstance rest(
                ReviewFilter filter,
                Today today,
                int dueElsewhere,
                SumUpDay.DaySummary summary,
                @Nullable Reviewable suspended,
                ZonedDateTime now);
    }

    public record QueueReply(
            int due,
            int backlog,
            int daysToCatchUp,
            @Nullable Next next) {
        /** A learner's own card has no course. */
        public record Next(@Nullable String course, String id, String type) {
            static Next of(Reviewable item) {
                if (item instanceof Reviewable.OfCourse ofCourse) {
                    LiveItem live = ofCourse.live();
                    return new Next(
                            live.course().slug(), live.publicId(), live.text().type());
                }
                return new Next(null, Long.toString(item.id()), "card");
            }
        }
    }

    private final Caller caller;
    private final ReviewQueue queue;
    private final ShowReviewable show;
    private final AmendReview amend;
    private final SumUpDay sumUpDay;
    private final Clock clock;

    ReviewResource(
            Caller caller, ReviewQueue queue, ShowReviewable show, AmendReview amend, SumUpDay sumUpDay, Clock clock) {
        this.caller = caller;
        this.queue = queue;
        this.show = show;
        this.amend = amend;
        this.sumUpDay = sumUpDay;
        this.clock = clock;
    }

    /**
     * Shows the next item, or the closing summary.
     *
     * @param after the item on the screen, when the browser fetches the following one ahead of time
     * @param first an item to show before the others, as after an undo
     * @param suspended an item that has just been suspended, which may be undone
     */
    @GET
    @Path("review")
    public Response review(
            @BeanParam ReviewFilter filter, @RestQuery long after, @RestQuery long first, @RestQuery long suspended) {
        Viewer learner = caller.signedIn();
        ZonedDateTime now = clock.instant().atZone(learner.zone());
        Reviewable undoable =
                suspended == 0 ? null : amend.findSuspended(learner, suspended).orElse(null);

        Today whole = queue.today(learner);
        Today today = filter.narrow(whole).only(item -> item.id() != after);
        Today.Queued queued = today.early().due().stream()
                .filter(one -> one.item().id() == first)
                .findFirst()
                .or(() -> today.due().stream().findFirst())
                .orElse(null);
        if (queued == null) {
            return after != 0
                    ? Response.noContent().build()
                    : caller.page(Templates.rest(
                            filter, today, whole.due().size(), sumUpDay.of(learner, today), undoable, now));
        }
        return show.inReview(caller.frame(), learner, queued.item(), filter.url())
                .map(shown -> caller.page(Templates.next(filter, today, queued, shown, undoable, now)))
                .orElseGet(() -> LocalPath.redirect(filter.url()));
    }

    @POST
    @Path("review/more")
    public Response more(@BeanParam ReviewFilter filter) {
        queue.more(caller.signedIn(), filter);
        return LocalPath.redirect(filter.url());
    }

    @GET
    @Path("api/v1/review")
    @Produces(MediaType.APPLICATION_JSON)
    public QueueReply queue(@BeanParam ReviewFilter filter) {
        Today today = filter.narrow(queue.withoutExtraReviews(caller.signedIn()));
        QueueReply.Next next = today.due().stream()
                .findFirst()
                .map(Today.Queued::item)
                .map(QueueReply.Next::of)
                .orElse(null);
        return new QueueReply(today.due().size(), today.backlog(), today.daysToCatchUp(), next);
    }
}
