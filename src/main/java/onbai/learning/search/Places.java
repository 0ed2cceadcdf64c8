package onbai.learning.search;

import java.util.Arrays;

/** Ascending numbers, kept as their gaps in groups of seven bits. Most take a byte or two, where an int takes four. */
final class Places {
    private static final int LONGEST_GAP_BYTES = 5;

    private byte[] bytes = new byte[2 * LONGEST_GAP_BYTES];
    private int size;
    private int last;

    void add(int place) {
        if (size + LONGEST_GAP_BYTES > bytes.length) {
            bytes = Arrays.copyOf(bytes, bytes.length * 3 / 2);
        }
        int gap = place - last;
        last = place;
        for (; gap > 0x7f; gap >>>= 7) {
            bytes[size++] = (byte) (gap | 0x80);
        }
        bytes[size++] = (byte) gap;
    }

    byte[] pack() {
        return Arrays.copyOf(bytes, size);
    }

    static int[] unpack(byte[] packed) {
        int[] places = new int[packed.length];
        int count = 0;
        int place = 0;
        int shift = 0;
        for (byte group : packed) {
            place += (group & 0x7f) << shift;
            shift += 7;
            if (group >= 0) {
                places[count++] = place;
                shift = 0;
            }
        }
        return Arrays.copyOf(places, count);
    }
}
