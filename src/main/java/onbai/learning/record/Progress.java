package onbai.learning.record;

/** Lessons done, out of those that the course has now. */
public record Progress(int done, int total) {

    /** From 0 to 1, rounded down to a whole percent so that 100% means finished. */
    public double share() {
        return total == 0 ? 0 : Math.floorDiv(100 * done, total) / 100.0;
    }

    public boolean finished() {
        return total > 0 && done == total;
    }
}
