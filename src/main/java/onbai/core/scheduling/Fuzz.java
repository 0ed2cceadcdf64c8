package onbai.core.scheduling;

import java.util.SplittableRandom;

/**
 * Moves an interval a little, so that items learned together do not stay together.
 *
 * @param position where in the allowed range an interval lands, from 0 up to but not including 1
 */
record Fuzz(double position) {

    static Fuzz of(long seed) {
        return new Fuzz(new SplittableRandom(seed).nextDouble());
    }

    /** A number of days near {@code days}, and at least {@code minimum}. */
    int apply(int days, int minimum) {
        double reach = reach(days);
        int low = Math.max(minimum, (int) Math.round(days - reach));
        int high = Math.max(low, (int) Math.round(days + reach));
        return low + (int) (position * (high - low + 1));
    }

    /** In days either way: none below 3, then one day and a share that shrinks from 15% to 5%. */
    private static double reach(int days) {
        if (days < 3) {
            return 0;
        }
        return 1 + 0.15 * within(days, 2.5, 7) + 0.1 * within(days, 7, 20) + 0.05 * Math.max(0, days - 20);
    }

    private static double within(int days, double from, double to) {
        return Math.max(0, Math.min(days, to) - from);
    }
}
