package onbai.learning.practice;

import java.time.Duration;
import java.util.List;
import onbai.core.grading.Grade;
import org.jspecify.annotations.Nullable;

/**
 * What came of a try.
 *
 * @param answer as it was graded: for a repeated submission, the first one's
 * @param saved it is committed. Never so for a visitor or an unreadable answer.
 * @param nextReview how long until the item comes back, if it was saved
 */
public record Outcome(
        List<String> answer,
        long seed,
        Grade grade,
        boolean revealed,
        boolean saved,
        @Nullable Duration nextReview) {

    /** Whether the key and the explanation may now be shown. */
    public boolean opensKey() {
        return revealed || grade.verdict().earnsCredit();
    }
}
