package onbai.core.standing;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An instructor's judgement of a whole piece of work. The latest stands in for the earned score.
 *
 * @param score from 0 to 1, or null to go back to the earned one
 * @param passes whether the work counts as done because of it
 * @param judgedBy null once that account is gone
 */
public record ScoreOverride(
        @Nullable Double score,
        boolean passes,
        String reason,
        @Nullable Long judgedBy,
        Instant judgedAt) {}
