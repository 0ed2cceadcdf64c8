package onbai.core.statistics;

/** Running sums of pairs, from which their covariance and correlation follow. */
final class Moments {
    static final int BYTES = 56;

    /** A spread below this, per pair, is what rounding leaves of none. */
    private static final double NO_SPREAD = 1e-10;

    int count;
    double sumX;
    double sumY;
    double sumXx;
    double sumYy;
    double sumXy;

    void add(double x, double y) {
        count++;
        sumX += x;
        sumY += y;
        sumXx += x * x;
        sumYy += y * y;
        sumXy += x * y;
    }

    void addAll(Moments other) {
        count += other.count;
        sumX += other.sumX;
        sumY += other.sumY;
        sumXx += other.sumXx;
        sumYy += other.sumYy;
        sumXy += other.sumXy;
    }

    /** The same pairs with x replaced by {@code weight} times x, plus 1 for the pairs in {@code part}. */
    Moments marking(Moments part, double weight) {
        var marked = new Moments();
        marked.count = count;
        marked.sumX = part.count + weight * sumX;
        marked.sumY = sumY;
        marked.sumXx = part.count + 2 * weight * part.sumX + weight * weight * sumXx;
        marked.sumYy = sumYy;
        marked.sumXy = part.sumY + weight * sumXy;
        return marked;
    }

    /** The covariance times {@code count - 1}. */
    double coSpread() {
        return sumXy - sumX * sumY / count;
    }

    /** NaN where x or y never varies. */
    double correlation() {
        double spreadX = sumXx - sumX * sumX / count;
        double spreadY = sumYy - sumY * sumY / count;
        return Math.min(spreadX, spreadY) > NO_SPREAD * count ? coSpread() / Math.sqrt(spreadX * spreadY) : Double.NaN;
    }

    /** How many standard errors the correlation lies above none. */
    double certainty() {
        return correlation() * Math.sqrt(count - 1.0);
    }
}
