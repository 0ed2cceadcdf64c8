package onbai.core.written;

import java.util.List;

/**
 * What a marker says of one answer.
 *
 * @param points from 0 to {@code outOf}; they may differ from what the lines add up to
 * @param lines those of the rubric that apply
 */
public record Marking(double points, double outOf, List<Rubric.Line> lines, String comment) {
    public static final int LONGEST_COMMENT = 5_000;

    /** From 0 to 1. */
    public double score() {
        return points / outOf;
    }
}
