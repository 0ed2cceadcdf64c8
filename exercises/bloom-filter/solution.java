import java.nio.charset.StandardCharsets;
import java.util.*;

public class BloomFilter {
    private final BitSet set = new BitSet();
    private final int bits;
    private final int hashes;

    public BloomFilter(int bits, int hashes) {
        this.bits = bits;
        this.hashes = hashes;
    }

    public void add(String key) {
        Arrays.stream(positions(key)).forEach(set::set);
    }

    public boolean mightContain(String key) {
        return Arrays.stream(positions(key)).allMatch(set::get);
    }

    public int bitsSet() {
        return set.cardinality();
    }

    private int[] positions(String key) {
        long a = fnv(key);
        long b = fnv(key + "#");
        int[] positions = new int[hashes];
        Arrays.setAll(positions, i -> (int) ((a + i * b) % bits));
        return positions;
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
