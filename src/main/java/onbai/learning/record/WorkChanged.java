package onbai.learning.record;

import com.google.common.collect.Comparators;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.core.standing.Review;
import org.jspecify.annotations.Nullable;

/**
 * The one event of the record of work, fired in the transaction of each write. Whatever follows the record observes it.
 *
 * @param oldestReviews of the reviews that were added or erased, by account
 */
public record WorkChanged(List<Learner> learners, Map<Long, Review> oldestReviews) {

    /** The times span their own new work. Both are null after a change that is none, such as a regrade. */
    public record Learner(
            long accountId,
            long courseId,
            @Nullable Instant firstAt,
            @Nullable Instant lastAt) {

        Learner and(Learner other) {
            if (firstAt == null || lastAt == null || other.firstAt == null || other.lastAt == null) {
                return firstAt == null ? other : this;
            }
            return new Learner(
                    accountId,
                    courseId,
                    Comparators.min(firstAt, other.firstAt),
                    Comparators.max(lastAt, other.lastAt));
        }
    }
}
