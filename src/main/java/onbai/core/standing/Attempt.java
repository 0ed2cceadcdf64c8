package onbai.core.standing;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One go at a piece of work: a checkpoint's answers, or one program.
 *
 * @param passMark in percent
 * @param scores one for each answer, and null while that is pending
 */
public record Attempt(Instant handedInAt, int passMark, List<@Nullable Double> scores) {

    /** A program passes only with every case. */
    public static final int ALL = 100;

    public boolean isPending() {
        return scores.stream().anyMatch(Objects::isNull);
    }

    /** Its answers weigh the same. Ask only when none is pending. */
    public double score() {
        return scores.stream()
                .mapToDouble(score -> requireNonNull(score))
                .average()
                .orElse(0);
    }

    public boolean passed() {
        return !isPending() && Percent.of(score()) >= passMark;
    }
}
