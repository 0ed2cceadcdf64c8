package onbai.learning.record;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Planner;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.Scheduler;
import onbai.core.standing.ItemState;

/**
 * A learner's past with one item, as far as the next answer or review needs it.
 *
 * @param answers how many the log has, in practice and in checkpoints
 * @param lastReview the number of the last one in the log, undone or not
 * @param keyUsed an answer of theirs, to any item, has the idempotency key that was asked about
 */
public record History(ItemState state, int answers, int lastReview, Planner planner, boolean keyUsed) {

    /** Of someone with no past and the default settings. */
    public static History none(ItemKey key) {
        var scheduler = new Scheduler(Fsrs.DEFAULT, Scheduler.DEFAULT_RETENTION, ZoneOffset.UTC);
        return new History(ItemState.NONE, 0, 0, new Planner(scheduler, key.accountId(), key.itemId()), false);
    }

    /** The time for a new review, which is after the last even if another replica's clock was ahead of this one's. */
    public Instant nextReviewTime(Instant now) {
        Schedule schedule = state.schedule();
        return schedule == null
                ? now
                : Comparators.max(now, schedule.reviewedAt().plus(1, ChronoUnit.MICROS));
    }

    /** How long the item would rest after each rating, from Again to Easy. */
    public List<Duration> intervals(Instant now) {
        return planner.outcomes(state.schedule(), now).values().stream()
                .map(outcome -> planner.until(outcome, now))
                .toList();
    }
}
