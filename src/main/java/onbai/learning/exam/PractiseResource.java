package onbai.learning.exam;

import static java.util.stream.Collectors.joining;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.HashSet;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.learning.cards.Cards;
import onbai.learning.cards.Faces;
import onbai.learning.cards.Passage;
import onbai.learning.practice.ShowItem;
import onbai.learning.review.ReviewFilter;
import onbai.learning.review.ReviewQueue;
import onbai.learning.review.Reviewable;
import onbai.learning.review.ReviewableItems;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Asks chosen items one after another, and leaves their schedule alone. */
@Path("/")
public class PractiseResource {

    @CheckedTemplate(basePath = "exam")
    static class Templates {
        /** It has {@code faces} for a card, and else the {@code question}'s form. */
        static native TemplateInstance practise(
                PracticeRound round, @Nullable Faces faces, String question, @Nullable Passage passage, String back);

        static native TemplateInstance practised(PracticeRound round, String back);
    }

    private final Caller caller;
    private final ReviewQueue queue;
    private final ChoosePractice choose;
    private final ShowItem showItem;
    private final Cards cards;

    PractiseResource(Caller caller, ReviewQueue queue, ChoosePractice choose, ShowItem showItem, Cards cards) {
        this.caller = caller;
        this.queue = queue;
        this.choose = choose;
        this.showItem = showItem;
        this.cards = cards;
    }

    /** Takes recent {@code misses}, or else the filter's course or deck, of which {@code lesson} may name lessons or subdecks. */
    @GET
    @Path("practise")
    public Response practise(
            @BeanParam ReviewFilter filter,
            @RestQuery boolean misses,
            @RestQuery List<Long> lesson,
            @RestQuery int at,
            @RestQuery List<Long> again) {
        Viewer learner = caller.signedIn();
        if (!misses && filter.source().isEmpty()) {
            return LocalPath.redirect("/exam");
        }
        ReviewableItems reviewable = queue.reviewable(learner);
        List<Reviewable> items = misses
                ? choose.recentMisses(learner, reviewable, filter.source())
                : Subject.find(reviewable, filter.source())
                        .map(subject -> choose.of(learner, reviewable, subject, new HashSet<>(lesson)))
                        .orElse(List.of());
        String choice = misses
                ? "misses=true" + (filter.source().isEmpty() ? "" : "&" + filter.source())
                : filter.source() + lesson.stream().map(id -> "&lesson=" + id).collect(joining());
        return caller.page(page(learner, PracticeRound.of(choice, items, at, again), filter.examUrl()));
    }

    private TemplateInstance page(Viewer learner, PracticeRound round, String back) {
        if (round.left() == 0) {
            return Templates.practised(round, back);
        } else if (!(round.item() instanceof Reviewable.OfCourse)) {
            return Templates.practise(
                    round, Faces.of(cards.own(learner.id(), round.item().id())), "", null, back);
        }
        LiveItem item = ((Reviewable.OfCourse) round.item()).live();
        return item.isCard()
                ? Templates.practise(round, Faces.of(item), "", Passage.of(item), back)
                : Templates.practise(
                        round,
                        null,
                        showItem.offSchedule(caller.frame(), item, round.afterRecall()),
                        Passage.of(item),
                        back);
    }
}
