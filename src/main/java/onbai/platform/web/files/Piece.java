package onbai.platform.web.files;

import java.util.Optional;

/** A stretch of a file that has a local copy of its own. {@code start} is a multiple of {@link #BYTES}. */
public record Piece(String file, long start) {
    public static final int BYTES = 4 << 20;

    /** None for the key of a whole file. */
    public static Optional<Piece> withKey(String key) {
        int at = key.lastIndexOf('@');
        return at < 0
                ? Optional.empty()
                : Optional.of(new Piece(key.substring(0, at), Long.parseLong(key.substring(at + 1))));
    }

    String key() {
        return file + "@" + start;
    }
}
