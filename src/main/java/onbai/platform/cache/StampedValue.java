package onbai.platform.cache;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * What stands under a key: a stamp of fixed width, then JSON. With no JSON it is a lease. No two stamps are alike, so
 * "is my stamp still there?" means "has nobody invalidated or replaced this since?".
 */
record StampedValue(String stamp, String json) {
    private static final int TIME_DIGITS = 16;
    private static final int STAMP_LENGTH = 2 * TIME_DIGITS + 1;

    /** {@code freshUntil} is in epoch milliseconds. */
    static StampedValue of(long freshUntil, String json) {
        HexFormat hex = HexFormat.of();
        return new StampedValue(
                hex.toHexDigits(freshUntil)
                        + hex.toHexDigits(ThreadLocalRandom.current().nextLong()) + ":",
                json);
    }

    /** A text in another form reads as a value that cannot be decoded. */
    static @Nullable StampedValue parse(@Nullable String stored) {
        if (stored == null) {
            return null;
        }
        return stored.length() >= STAMP_LENGTH && stored.charAt(STAMP_LENGTH - 1) == ':' && stored.charAt(0) == '0'
                ? new StampedValue(stored.substring(0, STAMP_LENGTH), stored.substring(STAMP_LENGTH))
                : new StampedValue("0".repeat(STAMP_LENGTH), "?");
    }

    boolean isLease() {
        return json.isEmpty();
    }

    long freshUntil() {
        return HexFormat.fromHexDigitsToLong(stamp, 0, TIME_DIGITS);
    }

    String stored() {
        return stamp + json;
    }
}
