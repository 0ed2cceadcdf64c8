package onbai.core.standing;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One go at a piece of work: a checkpoint's answers, one program, or one written answer.
 *
 * @param passMark in percent
 * @param counts false for practice, which was begun after the keys were seen
 * @param scores one for each answer, and null while that is pending
 * @param points what each answer weighs
 */
public record Attempt(
        Instant handedInAt, int passMark, boolean counts, List<@Nullable Double> scores, List<Double> points) {
    /** A program passes only with every case. */
    public static final int ALL = 100;

    /** Written work is done once it is handed in, whatever its mark. */
    public static final int HANDED_IN = 0;

    /** One that counts, and whose answers weigh the same. */
    public static Attempt of(Instant handedInAt, int passMark, List<@Nullable Double> scores) {
        return new Attempt(handedInAt, passMark, true, scores, Collections.nCopies(scores.size(), 1.0));
    }

    public boolean isPending() {
        return scores.stream().anyMatch(Objects::isNull);
    }

    /** While an answer is pending, it is the least that the attempt will earn. */
    public double score() {
        double earned = 0;
        double possible = 0;
        for (int i = 0; i < scores.size(); i++) {
            earned += requireNonNullElse(scores.get(i), 0.0) * points.get(i);
            possible += points.get(i);
        }
        return possible == 0 ? 0 : earned / possible;
    }

    public boolean passed() {
        return passMark == HANDED_IN || (!isPending() && Percent.reaches(score(), passMark));
    }
}
