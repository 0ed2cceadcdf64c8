package onbai.core.scheduling;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import onbai.core.scheduling.ReviewLog.Step;

/**
 * Finds the FSRS-6 parameters that a log makes most probable, under a normal prior around a starting model. A short
 * log therefore moves them little. The search is Fisher scoring within the parameters' bounds, and is deterministic.
 *
 * <p>It works on points: the parameters, with logarithms for the four first stabilities.
 */
public final class Fitter {
    /** The oldest share of a log that is fitted when the rest is held out. */
    public static final double TRAINING_SHARE = 0.8;

    private static final int COUNT = Fsrs.PARAMETER_COUNT;
    private static final int FIRST_STABILITIES = 4;

    /** The ranges that other FSRS-6 programs accept, less the zeros that would flatten a slope. */
    private static final double[] LOWEST = point(new double[] {
        0.002, 0.002, 0.002, 0.002, 1, 0.001, 0.001, 0.001, 0, 0, 0.001, 0.001, 0.001, 0.001, 0, 0.001, 1, 0, 0, 0.01,
        0.1
    });

    private static final double[] HIGHEST = point(
            new double[] {100, 100, 100, 100, 10, 4, 4, 0.75, 4.5, 0.8, 3.5, 5, 0.25, 0.9, 4, 1, 6, 2, 2, 0.8, 0.8});

    /** How far learners differ: standard deviations, from the fifth on those published with FSRS-6. */
    private static final double[] SPREAD = {
        0.8, 0.8, 0.8, 0.8, 0.57, 0.28, 0.6, 0.12, 0.39, 0.18, 0.33, 0.3, 0.09, 0.16, 0.57, 0.25, 1.03, 0.31, 0.32,
        0.14, 0.27
    };

    /** A learner's first stabilities are mostly high or low together: this is the deviation that they share. */
    private static final double SHARED_SPREAD = 1.5;

    /** A learner changes, and their reviews are not independent, so each counts for less than one observation. */
    private static final double NEWEST_WEIGHT = 0.7;

    private static final double OLDEST_WEIGHT = 0.07;

    private static final int FEWEST_HELD_OUT = 20;
    private static final int MAX_PASSES = 16;
    private static final int SWEEPS = 300;

    /** In units of log likelihood. A smaller gain is far within the noise of any log. */
    private static final double NEGLIGIBLE_GAIN = 0.05;

    /** The objective near a point, to second order. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in tight loops.
    record Local(double[] point, double value, double[] gradient, double[][] curvature) {}

    private Fitter() {}

    public static Fsrs fit(ReviewLog log, Fsrs prior) {
        double[] centre = point(prior.parameters());
        Local best = examine(log, centre, centre);
        double damping = 0;
        for (int pass = 0; pass < MAX_PASSES; pass++) {
            Local tried = examine(log, step(best, damping), centre);
            double gain = best.value() - tried.value();
            if (gain > 0) {
                best = tried;
                damping /= 4;
            } else {
                damping = Math.max(0.05, damping * 6);
            }
            if (Math.abs(gain) < NEGLIGIBLE_GAIN) {
                break;
            }
        }
        double[] fitted = model(best.point()).parameters();
        return new Fsrs(
                Arrays.stream(fitted).map(w -> Math.round(w * 1e4) / 1e4).toArray());
    }

    /** A fit of the whole log, but only if a fit of its older part predicts the newer better than the prior does. */
    public static Optional<Fsrs> fitIfBetter(ReviewLog log, Fsrs prior) {
        boolean better = log.scoredAfter(TRAINING_SHARE) >= FEWEST_HELD_OUT
                && log.logLossAfter(TRAINING_SHARE, fit(log.oldest(TRAINING_SHARE), prior))
                        < log.logLossAfter(TRAINING_SHARE, prior);
        return better ? Optional.of(fit(log, prior)) : Optional.empty();
    }

    static Local examine(ReviewLog log, double[] point, double[] centre) {
        double[] gradient = new double[COUNT];
        double[][] curvature = new double[COUNT][COUNT];
        Slopes slopes = new Slopes(model(point));
        double value = 0;
        for (List<Step> card : log.cards()) {
            value += addCard(card, slopes, gradient, curvature);
        }
        for (int i = 0; i < COUNT; i++) {
            for (int j = 0; j < COUNT; j++) {
                double pull = precision(i, j) * (point[j] - centre[j]);
                value += pull * (point[i] - centre[i]) / 2;
                gradient[i] += pull;
                curvature[i][j] = j < i ? curvature[j][i] : curvature[i][j] + precision(i, j);
            }
        }
        return new Local(point, value, gradient, curvature);
    }

    /** Returns the card's weighted loss, and adds to the gradient and to the curvature's upper triangle. */
    private static double addCard(List<Step> card, Slopes slopes, double[] gradient, double[][] curvature) {
        double loss = 0;
        slopes.start(card.get(0).rating());
        for (int index = 1; index < card.size(); index++) {
            Step step = card.get(index);
            if (step.isScored()) {
                double recall = slopes.recall(step.elapsedDays());
                double weight = OLDEST_WEIGHT + (NEWEST_WEIGHT - OLDEST_WEIGHT) * step.recency() * step.recency();
                double odds = recall / (1 - recall);
                loss += weight * step.loss(recall);
                add(
                        slopes.logRecall,
                        weight * (step.rating() == Rating.AGAIN ? odds : -1),
                        weight * odds,
                        gradient,
                        curvature);
            }
            slopes.review(step.elapsedDays(), step.rating());
        }
        return loss;
    }

    private static void add(double[] slope, double error, double information, double[] gradient, double[][] curvature) {
        for (int i = 0; i < COUNT; i++) {
            if (slope[i] != 0) {
                gradient[i] += error * slope[i];
                double scaled = information * slope[i];
                double[] row = curvature[i];
                for (int j = i; j < COUNT; j++) {
                    row[j] += scaled * slope[j];
                }
            }
        }
    }

    /** The inverse of the prior's covariance, by the Sherman-Morrison formula. */
    private static double precision(int i, int j) {
        double own = SPREAD[i] * SPREAD[i];
        double shared = SHARED_SPREAD * SHARED_SPREAD;
        boolean together = i < FIRST_STABILITIES && j < FIRST_STABILITIES;
        return ((i == j ? 1 : 0) - (together ? shared / (own + FIRST_STABILITIES * shared) : 0)) / own;
    }

    /** The lowest point of the local model within the bounds, found one coordinate at a time. */
    private static double[] step(Local from, double damping) {
        double[] to = from.point().clone();
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int i = 0; i < COUNT; i++) {
                double[] row = from.curvature()[i];
                double slope = from.gradient()[i] + damping * row[i] * (to[i] - from.point()[i]);
                for (int j = 0; j < COUNT; j++) {
                    slope += row[j] * (to[j] - from.point()[j]);
                }
                to[i] = Math.max(LOWEST[i], Math.min(HIGHEST[i], to[i] - slope / (row[i] * (1 + damping))));
            }
        }
        return to;
    }

    static double[] point(double[] parameters) {
        double[] point = parameters.clone();
        for (int i = 0; i < FIRST_STABILITIES; i++) {
            point[i] = Math.log(point[i]);
        }
        return point;
    }

    private static Fsrs model(double[] point) {
        double[] parameters = point.clone();
        for (int i = 0; i < FIRST_STABILITIES; i++) {
            parameters[i] = Math.exp(point[i]);
        }
        return new Fsrs(parameters);
    }
}
