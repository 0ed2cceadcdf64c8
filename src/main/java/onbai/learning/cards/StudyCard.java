package onbai.learning.cards;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.Schedule;
import onbai.learning.practice.RatingButton;
import onbai.learning.record.History;
import onbai.learning.record.ItemStates;
import onbai.learning.record.RecordOfWork;
import onbai.platform.web.Frame;
import org.jspecify.annotations.Nullable;

/** Asks one of a learner's own cards, and takes its rating. */
@Singleton
public record StudyCard(Cards cards, ItemStates states, RecordOfWork record, Clock clock) {
    @CheckedTemplate(basePath = "cards")
    static class Templates {
        static native TemplateInstance asked(
                Card card, int round, String back, List<RatingButton> ratings, @Nullable Duration nextReview);
    }

    /** The form that {@link onbai.learning.practice.ShowItem#inReview} gives for a course's card. */
    public String inReview(Frame frame, Card card, String back) {
        History history = states.history(card.key());
        List<RatingButton> ratings = RatingButton.all(history.intervals(clock.instant()));
        return frame.render(Templates.asked(card, history.state().reviews(), back, ratings, null));
    }

    String rated(Frame frame, Card card, String back, Duration nextReview) {
        return frame.render(Templates.asked(card, -1, back, List.of(), nextReview));
    }

    /**
     * Returns the time until its next review.
     *
     * @param round how many reviews it had when it was shown, so that a card rated twice or in two tabs is reviewed once
     */
    Duration rate(Card card, Rating rating, int round) {
        return record.write(card.accountId(), recording -> {
            // It may have been deleted while this waited for the lock.
            cards.own(card.accountId(), card.id());
            History history = recording.history(card.key());
            Schedule schedule = history.state().schedule();
            Instant now = history.nextReviewTime(clock.instant());
            if (schedule == null || schedule.reviews() == round) {
                schedule = recording.review(card.key(), null, rating, now);
            }
            return history.planner().until(schedule, now);
        });
    }
}
