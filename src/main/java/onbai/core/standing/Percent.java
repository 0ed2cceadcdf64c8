package onbai.core.standing;

/** The one rounding of a score. */
public final class Percent {

    /** What adding up thirds may lose, in percent. */
    private static final double NOISE = 1e-9;

    private Percent() {}

    /** Scores are shares of a few parts, so two that differ by no more than adding those up can are one score. */
    public static boolean isSame(double score, double other) {
        return Math.abs(score - other) * 100 <= NOISE;
    }

    /** Rounded down, so that a score shown at the pass mark has passed. */
    public static int of(double score) {
        return (int) Math.floor(score * 100 + NOISE);
    }
}
