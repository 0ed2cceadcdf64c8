public class TokenBucket {
    public TokenBucket(int capacity, int rate) {
    }

    public boolean take(int tokens, long now) {
        return false;
    }

    public long retryAfter(int tokens, long now) {
        return 0;
    }
}
