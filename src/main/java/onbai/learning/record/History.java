package onbai.learning.record;

import java.time.ZoneOffset;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Planner;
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
}
