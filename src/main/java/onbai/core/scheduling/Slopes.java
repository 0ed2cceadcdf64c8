package onbai.core.scheduling;

import static java.lang.Math.exp;
import static java.lang.Math.log;

import java.util.Arrays;

/**
 * Follows one card through {@link Fsrs}, with the derivatives of its memory by each parameter. Those by the four first
 * stabilities are by their logarithms.
 */
final class Slopes {
    private static final int COUNT = Fsrs.PARAMETER_COUNT;

    private final Fsrs model;
    private final double[] w;

    /** Of the logarithm of stability, of difficulty, and of the logarithm of the latest {@link #recall}. */
    private final double[] stability = new double[COUNT];

    private final double[] difficulty = new double[COUNT];
    final double[] logRecall = new double[COUNT];

    private Memory memory = new Memory(1, 1);
    private double recall;

    Slopes(Fsrs model) {
        this.model = model;
        w = model.parameters();
    }

    void start(Rating rating) {
        int better = rating.value() - 1;
        memory = model.first(rating);
        Arrays.fill(stability, 0);
        Arrays.fill(difficulty, 0);
        stability[better] = 1;
        difficulty[4] = 1;
        difficulty[5] = -better * exp(w[5] * better);
        flattenAtBounds();
    }

    /** Call it before {@link #review} on a later day, which builds on it. */
    double recall(long elapsedDays) {
        recall = model.recall(memory, elapsedDays);
        double ratio = elapsedDays / memory.stability();
        double base = 1 + model.factor * ratio;
        double byStability = w[20] * model.factor * ratio / base;
        for (int i = 0; i < COUNT; i++) {
            logRecall[i] = byStability * stability[i];
        }
        logRecall[20] -= log(base) + ratio * (model.factor + 1) * log(0.9) / (w[20] * base);
        return recall;
    }

    void review(long elapsedDays, Rating rating) {
        Memory next = elapsedDays == 0 ? model.next(memory, 0, rating) : model.onLaterDay(memory, recall, rating);
        double growth = next.stability() / memory.stability();
        if (elapsedDays == 0) {
            sameDay(rating, growth);
        } else if (rating == Rating.AGAIN) {
            forgotten(growth);
        } else {
            recalled(rating, growth);
        }
        moveDifficulty(rating.value() - 3);
        memory = next;
        flattenAtBounds();
    }

    private void sameDay(Rating rating, double growth) {
        if (growth != 1) {
            chain(1 - w[19], 0, 0);
            stability[17] += rating.value() - 3 + w[18];
            stability[18] += w[17];
            stability[19] -= log(memory.stability());
        }
    }

    private void forgotten(double growth) {
        if (growth >= model.lapseShare * (1 - 1e-12)) {
            stability[17] -= w[18];
            stability[18] -= w[17];
            return;
        }
        double logBase = Math.log1p(memory.stability());
        double byExponent = -1 / Math.expm1(-w[13] * logBase);
        chain(byExponent * w[13] * memory.stability() / (memory.stability() + 1), -w[12] / memory.difficulty(), -w[14]);
        stability[11] += 1 / w[11];
        stability[12] -= log(memory.difficulty());
        stability[13] += byExponent * logBase;
        stability[14] += 1 - recall;
    }

    private void recalled(Rating rating, double growth) {
        double gained = 1 - 1 / growth;
        double byExponent = gained / (1 - exp(-w[10] * (1 - recall)));
        chain(1 - gained * w[9], -gained / (11 - memory.difficulty()), -byExponent * w[10]);
        stability[8] += gained;
        stability[9] -= gained * log(memory.stability());
        stability[10] += byExponent * (1 - recall);
        if (rating != Rating.GOOD) {
            int scale = rating == Rating.HARD ? 15 : 16;
            stability[scale] += gained / w[scale];
        }
    }

    /** The chain rule, given the new log stability's slope by the old one, by difficulty and by recall. */
    private void chain(double byStability, double byDifficulty, double byRecall) {
        for (int i = 0; i < COUNT; i++) {
            stability[i] = byStability * stability[i] + byDifficulty * difficulty[i] + byRecall * recall * logRecall[i];
        }
    }

    private void moveDifficulty(int aboveGood) {
        double room = (10 - memory.difficulty()) / 9;
        for (int i = 4; i <= 7; i++) {
            difficulty[i] *= (1 - w[7]) * (1 + w[6] * aboveGood / 9);
        }
        difficulty[4] += w[7];
        difficulty[5] -= 3 * w[7] * (w[4] + 1 - model.restingDifficulty);
        difficulty[6] -= (1 - w[7]) * aboveGood * room;
        difficulty[7] += model.restingDifficulty - (memory.difficulty() - w[6] * aboveGood * room);
    }

    private void flattenAtBounds() {
        if (memory.stability() <= Fsrs.MIN_STABILITY || memory.stability() >= Fsrs.MAX_INTERVAL_DAYS) {
            Arrays.fill(stability, 0);
        }
        if (memory.difficulty() <= 1 || memory.difficulty() >= 10) {
            Arrays.fill(difficulty, 0);
        }
    }
}
