import java.util.*;

public class LruCache {
    private final int capacity;
    private final long ttl;
    // Least recently used first.
    private final Map<String, String> values = new LinkedHashMap<>(16, 0.75f, true);
    // Soonest first: all entries live equally long, so the order of writes is the order of expiry.
    private final Map<String, Long> expiries = new LinkedHashMap<>();

    public LruCache(int capacity, long ttl) {
        this.capacity = capacity;
        this.ttl = ttl;
    }

    public void put(String key, String value, long now) {
        expire(now);
        remove(key);
        if (values.size() == capacity) {
            remove(values.keySet().iterator().next());
        }
        values.put(key, value);
        expiries.put(key, now + ttl);
    }

    public String get(String key, long now) {
        expire(now);
        return values.get(key);
    }

    public int size(long now) {
        expire(now);
        return values.size();
    }

    private void expire(long now) {
        while (!expiries.isEmpty() && expiries.values().iterator().next() <= now) {
            remove(expiries.keySet().iterator().next());
        }
    }

    private void remove(String key) {
        values.remove(key);
        expiries.remove(key);
    }
}
