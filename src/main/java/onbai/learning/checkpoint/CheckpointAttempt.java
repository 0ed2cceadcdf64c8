package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import onbai.core.standing.Attempt;
import onbai.core.standing.Percent;
import onbai.learning.record.ItemKey;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at a checkpoint.
 *
 * @param number counts this student's attempts at it, from 1
 * @param passMark in percent
 * @param submittedAt null while it is under way
 * @param counts false for practice
 * @param scores of its answers, as they stand; none while it is under way
 */
public record CheckpointAttempt(
        long id,
        long accountId,
        long courseId,
        long lessonId,
        int number,
        int passMark,
        Instant startedAt,
        @Nullable Instant deadline,
        @Nullable Instant submittedAt,
        boolean keysShown,
        boolean counts,
        List<@Nullable Double> scores,
        List<Double> points) {

    /** From 0 to 1. While it is pending, what has no score counts as 0. */
    public double score() {
        return handedIn().score();
    }

    public BigDecimal percent() {
        return Percent.of(score());
    }

    /** It is submitted, and a program or a written answer in it has no score yet. */
    public boolean isPending() {
        return handedIn().isPending();
    }

    /** Practice passes nothing. */
    public boolean passed() {
        return counts && handedIn().passed();
    }

    /** The message that names it, given its number. */
    public String nameKey() {
        return counts ? "checkpoint.attempt" : "checkpoint.practiceAttempt";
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

    ItemKey key(long item) {
        return new ItemKey(accountId, courseId, item);
    }

    Attempt handedIn() {
        return new Attempt(requireNonNullElse(submittedAt, startedAt), passMark, counts, scores, points);
    }
}
