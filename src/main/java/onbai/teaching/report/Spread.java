package onbai.teaching.report;

import onbai.core.standing.Percent;
import org.jspecify.annotations.Nullable;

/** A spread of scores, in bands of ten points. */
public final class Spread {
    final long[] bands = new long[10];
    private final Mean mean = new Mean();

    void add(@Nullable Double score) {
        if (score != null) {
            mean.add(score);
            bands[Math.min(bands.length - 1, Percent.of(score).intValue() / 10)]++;
        }
    }

    void addAll(Spread other) {
        mean.addAll(other.mean);
        for (int i = 0; i < bands.length; i++) {
            bands[i] += other.bands[i];
        }
    }

    public int count() {
        return mean.count();
    }

    public PercentCell mean() {
        return PercentCell.ofScore(mean.value());
    }
}
