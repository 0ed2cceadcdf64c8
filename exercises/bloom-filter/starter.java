import java.nio.charset.StandardCharsets;
import java.util.*;

public class BloomFilter {
    public BloomFilter(int bits, int hashes) {
    }

    public void add(String key) {
    }

    public boolean mightContain(String key) {
        return false;
    }

    public int bitsSet() {
        return 0;
    }

    /** FNV-1a, 32 bits. */
    private static long fnv(String text) {
        int hash = 0x811c9dc5;
        for (byte next : text.getBytes(StandardCharsets.UTF_8)) {
            hash = (hash ^ (next & 0xff)) * 0x01000193;
        }
        return Integer.toUnsignedLong(hash);
    }
}
