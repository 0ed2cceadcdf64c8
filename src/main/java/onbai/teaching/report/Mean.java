package onbai.teaching.report;

import org.jspecify.annotations.Nullable;

/** A running mean that passes over missing values. */
final class Mean {
    private double sum;
    private int count;

    void add(@Nullable Number value) {
        if (value != null) {
            sum += value.doubleValue();
            count++;
        }
    }

    void addAll(Mean other) {
        sum += other.sum;
        count += other.count;
    }

    int count() {
        return count;
    }

    @Nullable
    Double value() {
        return count == 0 ? null : sum / count;
    }
}
