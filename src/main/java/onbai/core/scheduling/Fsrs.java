package onbai.core.scheduling;

import static java.lang.Math.exp;
import static java.lang.Math.pow;

import java.util.Arrays;
import java.util.List;

/** The FSRS-6 memory model. {@code w} is numbered as in the algorithm's published formulas. */
public final class Fsrs {
    public static final int PARAMETER_COUNT = 21;
    public static final int MAX_INTERVAL_DAYS = 36_500;

    public static final Fsrs DEFAULT = new Fsrs(
            0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835, 0.0614, 0.2629,
            1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542);

    static final double MIN_STABILITY = 0.001;

    private final double[] w;
    private final double decay;

    /** Scales the forgetting curve so that recall is 90% when the days elapsed equal the stability. */
    final double factor;

    /** The most of its stability that a forgotten item keeps. */
    final double lapseShare;

    /** What every difficulty drifts back toward: that of an easy new item, before its bounds. */
    final double restingDifficulty;

    public Fsrs(double... parameters) {
        if (parameters.length != PARAMETER_COUNT
                || !Arrays.stream(parameters).allMatch(p -> Double.isFinite(p) && p >= 0)
                || parameters[20] == 0) {
            throw new IllegalArgumentException(
                    "FSRS-6 takes 21 numbers, none negative and the last above 0, not " + Arrays.toString(parameters));
        }
        w = parameters.clone();
        decay = -w[20];
        factor = pow(0.9, 1 / decay) - 1;
        lapseShare = exp(-w[17] * w[18]);
        restingDifficulty = firstDifficulty(Rating.EASY);
    }

    /** No parameters means the default. */
    public static Fsrs of(List<Double> parameters) {
        return parameters.isEmpty()
                ? DEFAULT
                : new Fsrs(parameters.stream().mapToDouble(Double::doubleValue).toArray());
    }

    public double[] parameters() {
        return w.clone();
    }

    /** The memory after an item's first review. */
    public Memory first(Rating rating) {
        return bounded(w[rating.value() - 1], firstDifficulty(rating));
    }

    /** The memory after a later review; {@code elapsedDays} is 0 on the day of the previous one. */
    public Memory next(Memory memory, long elapsedDays, Rating rating) {
        return elapsedDays == 0
                ? bounded(sameDayStability(memory, rating), nextDifficulty(memory.difficulty(), rating))
                : onLaterDay(memory, recall(memory, elapsedDays), rating);
    }

    /** As {@link #next}, for a caller who already has the chance of recall. */
    Memory onLaterDay(Memory memory, double recall, Rating rating) {
        double stability =
                rating == Rating.AGAIN ? forgottenStability(memory, recall) : recalledStability(memory, recall, rating);
        return bounded(stability, nextDifficulty(memory.difficulty(), rating));
    }

    /** The chance of recall, from 0 to 1, so many days after the last review. */
    public double recall(Memory memory, long elapsedDays) {
        return recall(memory.stability(), elapsedDays);
    }

    public double recall(double stability, long elapsedDays) {
        return pow(1 + factor * elapsedDays / stability, decay);
    }

    /** The whole days, at least one, until the chance of recall falls to {@code retention}. */
    public int interval(Memory memory, double retention) {
        double days = memory.stability() / factor * (pow(retention, 1 / decay) - 1);
        return (int) Math.round(clamp(days, 1, MAX_INTERVAL_DAYS));
    }

    private double sameDayStability(Memory memory, Rating rating) {
        double growth = exp(w[17] * (rating.value() - 3 + w[18])) * pow(memory.stability(), -w[19]);
        return memory.stability() * (rating == Rating.AGAIN ? growth : Math.max(growth, 1));
    }

    private double forgottenStability(Memory memory, double recall) {
        double relearned = w[11]
                * pow(memory.difficulty(), -w[12])
                * (pow(memory.stability() + 1, w[13]) - 1)
                * exp(w[14] * (1 - recall));
        return Math.min(relearned, memory.stability() * lapseShare);
    }

    private double recalledStability(Memory memory, double recall, Rating rating) {
        double hardPenalty = rating == Rating.HARD ? w[15] : 1;
        double easyBonus = rating == Rating.EASY ? w[16] : 1;
        double gain = exp(w[8] - w[9] * Math.log(memory.stability()))
                * (11 - memory.difficulty())
                * (exp(w[10] * (1 - recall)) - 1);
        return memory.stability() * (1 + gain * hardPenalty * easyBonus);
    }

    private double firstDifficulty(Rating rating) {
        return w[4] - exp(w[5] * (rating.value() - 1)) + 1;
    }

    /** Moves less as it nears 10. */
    private double nextDifficulty(double difficulty, Rating rating) {
        double moved = difficulty - w[6] * (rating.value() - 3) * (10 - difficulty) / 9;
        return w[7] * restingDifficulty + (1 - w[7]) * moved;
    }

    private static Memory bounded(double stability, double difficulty) {
        return new Memory(clamp(stability, MIN_STABILITY, MAX_INTERVAL_DAYS), clamp(difficulty, 1, 10));
    }

    private static double clamp(double value, double min, double max) {
        return value < min ? min : value > max ? max : value;
    }
}
