public class TokenBucket {
    // Amounts are in thousandths of a token: a millisecond then adds exactly `rate`, and nothing is rounded.
    private final long capacity;
    private final long rate;
    private long level;
    private long filledAt;

    public TokenBucket(int capacity, int rate) {
        this.capacity = capacity * 1000L;
        this.rate = rate;
        this.level = this.capacity;
    }

    public boolean take(int tokens, long now) {
        if (retryAfter(tokens, now) != 0) {
            return false;
        }
        level -= tokens * 1000L;
        return true;
    }

    public long retryAfter(int tokens, long now) {
        level = Math.min(capacity, level + (now - filledAt) * rate);
        filledAt = now;
        if (tokens * 1000L > capacity) {
            return -1;
        }
        long missing = Math.max(0, tokens * 1000L - level);
        return (missing + rate - 1) / rate;
    }
}
