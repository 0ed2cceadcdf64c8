import java.util.*;

public class LruCache {
    public LruCache(int capacity, long ttl) {
    }

    public void put(String key, String value, long now) {
    }

    public String get(String key, long now) {
        return null;
    }

    public int size(long now) {
        return 0;
    }
}
