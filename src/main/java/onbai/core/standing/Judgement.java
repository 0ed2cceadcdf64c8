package onbai.core.standing;

import java.time.Instant;
import onbai.core.grading.Grade;
import onbai.core.grading.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A score for one answer. The latest stands.
 *
 * @param score from 0 to 1; null if the answer could not be judged, and so counts for nothing
 * @param scoreBefore the score that a regrade replaced
 * @param judgedBy the account of a marker
 */
public record Judgement(
        Source source,
        Instant judgedAt,
        Verdict verdict,
        @Nullable Double score,
        @Nullable Long regradeId,
        @Nullable Double scoreBefore,
        @Nullable Long judgedBy) {

    public enum Source {
        GRADER,
        RUN,
        MARKER,
        REGRADE
    }

    public static Judgement of(Source source, Grade grade, Instant at) {
        return new Judgement(
                source,
                at,
                grade.verdict(),
                grade.verdict() == Verdict.UNREADABLE ? null : grade.score(),
                null,
                null,
                null);
    }

    public static Judgement regraded(@Nullable Long regrade, double before, Grade grade, Instant at) {
        return new Judgement(Source.REGRADE, at, grade.verdict(), grade.score(), regrade, before, null);
    }

    public static Judgement marked(@Nullable Long marker, Grade grade, Instant at) {
        return new Judgement(Source.MARKER, at, grade.verdict(), grade.score(), null, null, marker);
    }
}
