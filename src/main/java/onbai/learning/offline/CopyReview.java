package onbai.learning.offline;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import onbai.catalog.LiveItem;
import onbai.core.grading.Showing;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.StudyDay;
import onbai.learning.cards.Card;
import onbai.learning.cards.Cards;
import onbai.learning.cards.Faces;
import onbai.learning.practice.Question;
import onbai.learning.practice.ShowItem;
import onbai.learning.record.History;
import onbai.learning.record.ItemKey;
import onbai.learning.record.ItemStates;
import onbai.learning.review.ComingDays;
import onbai.learning.review.ComingDays.Coming;
import onbai.learning.review.Reviewable;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Frame;

/** Makes the copy of the coming reviews that a device keeps. Every item in it is a card. */
@Singleton
record CopyReview(
        ComingDays comingDays,
        SeenKeys seenKeys,
        Cards cards,
        ItemStates states,
        ShowItem showItem,
        RateLimiter limiter,
        Clock clock) {

    /** Today among them. A device that was last in touch in the evening is opened on the next day. */
    private static final int DAYS = 3;

    private static final int MOST_ITEMS = 1_000;
    private static final int MOST_CHARACTERS = 4_000_000;
    private static final Limit PER_LEARNER = new Limit("review-copies", 300, Duration.ofHours(1));

    @CheckedTemplate(basePath = "offline")
    static class Templates {
        static native TemplateInstance card(Faces faces);

        static native TemplateInstance question(String inputs, Question keyed);
    }

    ReviewCopy of(Viewer learner, Frame frame) {
        limiter.require(PER_LEARNER, Long.toString(learner.id()));
        Instant now = clock.instant();
        List<Coming> all = comingDays.of(learner, DAYS);
        List<Reviewable> first =
                all.stream().limit(MOST_ITEMS).map(Coming::item).toList();
        Map<Long, Card> own = cards.among(learner.id(), Lists.transform(first, Reviewable::id));
        Map<Long, Showing> seen = seenKeys.among(learner, questionsIn(first));
        Map<ItemKey, History> histories = states.of(Lists.transform(first, item -> item.key(learner.id())));
        Instant until = StudyDay.start(now, DAYS, learner.zone());
        var copy = new ReviewCopy(now, until, new ArrayList<>(), new ArrayList<>(), new TreeMap<>());
        long room = MOST_CHARACTERS;
        for (Coming coming : all) {
            History history = histories.get(coming.item().key(learner.id()));
            String sides = history == null || room < 0
                    ? ""
                    : sides(coming.item(), own, seen, frame).map(frame::render).orElse("");
            if (history == null || sides.isEmpty()) {
                copy.needSignal().add(coming);
                continue;
            }
            room -= sides.length();
            Schedule schedule = history.state().schedule();
            Instant at = Comparators.max(now, coming.dueAt());
            copy.cards()
                    .add(new ReviewCopy.Kept(coming, sides, ReviewCopy.Outcome.all(schedule, at, history.planner())));
            ReviewCopy.addSteps(copy.steps(), schedule, at, history.planner());
        }
        return copy;
    }

    private static List<LiveItem> questionsIn(List<Reviewable> items) {
        return items.stream()
                .filter(Reviewable.OfCourse.class::isInstance)
                .map(item -> ((Reviewable.OfCourse) item).live())
                .filter(item -> !item.isCard())
                .toList();
    }

    private Optional<TemplateInstance> sides(
            Reviewable item, Map<Long, Card> own, Map<Long, Showing> seen, Frame frame) {
        if (!(item instanceof Reviewable.OfCourse ofCourse)) {
            return Optional.ofNullable(own.get(item.id())).map(card -> Templates.card(Faces.of(card)));
        } else if (ofCourse.live().isCard()) {
            return Optional.of(Templates.card(Faces.of(ofCourse.live())));
        }
        String domId = "Item-" + item.id();
        return Optional.ofNullable(seen.get(item.id()))
                .map(showing -> Templates.question(
                        showItem.inputs(
                                frame, new Question(domId, showing, List.of(), null, false, Question.Mode.READ_ONLY)),
                        new Question(domId, showing, List.of(), null, true, Question.Mode.READ_ONLY)));
    }
}
