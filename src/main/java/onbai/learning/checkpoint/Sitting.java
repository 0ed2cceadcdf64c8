package onbai.learning.checkpoint;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at a checkpoint.
 *
 * @param number counts this student's attempts at it, from 1
 * @param passMark in percent
 * @param submittedAt null while it is under way
 * @param score from 0 to 1; 0 while it is under way
 */
public record Sitting(
        long id,
        long account,
        long course,
        long lesson,
        int number,
        int passMark,
        Instant startedAt,
        @Nullable Instant deadline,
        @Nullable Instant submittedAt,
        double score,
        boolean passed,
        boolean keysShown) {

    /** What adding up thirds may lose, in percent. */
    private static final double NOISE = 1e-9;

    /** Rounded down, so that a score shown at the pass mark has passed. */
    public static int percent(double score) {
        return (int) Math.floor(score * 100 + NOISE);
    }

    public int percent() {
        return percent(score);
    }

    public boolean isUnderWay() {
        return submittedAt == null;
    }

    boolean isOverdue(Instant now) {
        return isUnderWay() && deadline != null && !now.isBefore(deadline);
    }

    public boolean ranOutOfTime() {
        return submittedAt != null && submittedAt.equals(deadline);
    }

    /** Rounded up; null without a limit. */
    @Nullable
    Long secondsLeft(Instant now) {
        return deadline == null || !isUnderWay()
                ? null
                : Math.max(0, Duration.between(now, deadline).plusMillis(999).toSeconds());
    }
}
