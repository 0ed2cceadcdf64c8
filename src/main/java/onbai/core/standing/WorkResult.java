package onbai.core.standing;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a learner stands with a piece of work.
 *
 * @param earned the score of the best attempt that counts
 * @param earnedAt when the first attempt with that score was handed in
 * @param passed by an attempt of their own, which no override takes away
 * @param pending some attempt waits for its judgement
 * @param done passed, or counted as passed by an override
 */
public record WorkResult(
        @Nullable Double earned,
        @Nullable Instant earnedAt,
        boolean passed,
        boolean pending,
        @Nullable Double overrideScore,
        boolean done) {

    public static final WorkResult NONE = of(List.of(), null);

    /** Of a learner's overrides, only the latest counts. */
    public static WorkResult of(List<Attempt> made, @Nullable ScoreOverride override) {
        List<Attempt> attempts = made.stream().filter(Attempt::counts).toList();
        List<Attempt> judged =
                attempts.stream().filter(attempt -> !attempt.isPending()).toList();
        Optional<Double> best = judged.stream().map(Attempt::score).max(Comparator.naturalOrder());
        boolean passed = attempts.stream().anyMatch(Attempt::passed);
        return new WorkResult(
                best.orElse(null),
                best.flatMap(score -> judged.stream()
                                .filter(attempt -> Percent.isSame(attempt.score(), score))
                                .map(Attempt::handedInAt)
                                .min(Comparator.naturalOrder()))
                        .orElse(null),
                passed,
                attempts.stream().anyMatch(Attempt::isPending),
                override == null ? null : override.score(),
                passed || (override != null && override.passes()));
    }

    /** Its score may yet rise without the learner doing anything. */
    public boolean isUnsettled() {
        return pending && overrideScore == null;
    }

    /** Before any late penalty; null until something has been judged. */
    public @Nullable Double score() {
        return overrideScore == null ? earned : overrideScore;
    }
}
