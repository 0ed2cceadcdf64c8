package onbai.learning.practice;

import java.time.Instant;
import java.util.List;
import onbai.core.grading.Accepted;
import onbai.core.grading.Verdict;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * A learner's past with one item, as far as the next try needs it.
 *
 * @param schedule null until their first attempt
 * @param repeated the attempt, at any item, that already has the submission's idempotency key
 * @param accepted what instructors have added to the item's key
 */
record History(
        int attempts,
        @Nullable Schedule schedule,
        @Nullable Earlier repeated,
        Fsrs model,
        double retention,
        List<Accepted> accepted) {
    static final History NONE = new History(0, null, null, Fsrs.DEFAULT, Scheduler.DEFAULT_RETENTION, List.of());

    record Earlier(long item, long seed, List<String> answer, Verdict verdict, double score, boolean revealed) {}

    int reviews() {
        return schedule == null ? 0 : schedule.reviews();
    }

    boolean isDue(Instant now) {
        return schedule == null || !schedule.due().isAfter(now);
    }

    /** Only the first try of a showing is a review, so a card rated in two tabs is reviewed once. */
    boolean takesAsReview(Submission submission, Instant now) {
        Integer round = submission.round();
        return schedule == null || (round == null ? isDue(now) : round == reviews());
    }
}
