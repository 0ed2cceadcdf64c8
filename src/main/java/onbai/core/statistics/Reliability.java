package onbai.core.statistics;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cronbach's alpha from the mean variance and covariance of the questions. Each pair is taken over the students who
 * answered both, so it needs no complete answer sheets, and gives the usual value for complete ones.
 */
final class Reliability {
    /** The work and the memory grow with the square of it. */
    private static final int MOST_ITEMS = 500;

    private final int items;
    private final @Nullable Moments[] pairs;
    private int length;

    Reliability(int items) {
        this.items = items <= MOST_ITEMS ? items : 0;
        this.pairs = new Moments[this.items * this.items];
    }

    void add(List<FirstAnswer> sheet) {
        if (items == 0) {
            return;
        }
        length = Math.max(length, sheet.size());
        for (int i = 0; i < sheet.size(); i++) {
            for (int j = 0; j <= i; j++) {
                FirstAnswer one = sheet.get(i);
                FirstAnswer other = sheet.get(j);
                // Sheets come in any order, and each question must keep to its own side of a pair.
                if (one.item() < other.item()) {
                    add(one, other);
                } else {
                    add(other, one);
                }
            }
        }
    }

    private void add(FirstAnswer earlier, FirstAnswer later) {
        pair(earlier.item() * items + later.item()).add(earlier.score(), later.score());
    }

    void addAll(Reliability other) {
        length = Math.max(length, other.length);
        for (int i = 0; i < pairs.length; i++) {
            Moments theirs = other.pairs[i];
            if (theirs != null) {
                pair(i).addAll(theirs);
            }
        }
    }

    int bytes() {
        return pairs.length * (Integer.BYTES + Moments.BYTES / 2);
    }

    private Moments pair(int index) {
        Moments pair = pairs[index];
        if (pair == null) {
            pair = new Moments();
            pairs[index] = pair;
        }
        return pair;
    }

    /** For a test as long as the longest sheet. Null where totals do not vary. */
    @Nullable
    Double alpha() {
        double covariance = pooled(false);
        double spread = pooled(true) + (length - 1) * covariance;
        return spread > 1e-9 ? Math.min(1, length * covariance / spread) : null;
    }

    private double pooled(boolean diagonal) {
        double sum = 0;
        double freedom = 0;
        for (int i = 0; i < pairs.length; i++) {
            Moments pair = pairs[i];
            if (pair != null && diagonal == (i / items == i % items)) {
                sum += pair.coSpread();
                freedom += pair.count - 1;
            }
        }
        return sum / freedom;
    }
}
