package onbai.core.media;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A kind of sound or video file that browsers play. */
public record Recording(String mediaType) {

    private static final Map<String, String> TYPES = Map.ofEntries(
            Map.entry("mp3", "audio/mpeg"),
            Map.entry("m4a", "audio/mp4"),
            Map.entry("aac", "audio/aac"),
            Map.entry("ogg", "audio/ogg"),
            Map.entry("oga", "audio/ogg"),
            Map.entry("opus", "audio/ogg"),
            Map.entry("wav", "audio/wav"),
            Map.entry("flac", "audio/flac"),
            Map.entry("mp4", "video/mp4"),
            Map.entry("m4v", "video/mp4"),
            Map.entry("mov", "video/quicktime"),
            Map.entry("webm", "video/webm"));
    private static final Set<String> UNPLAYABLE =
            Set.of("avi", "wmv", "mkv", "flv", "mpg", "mpeg", "ogv", "3gp", "wma", "aif", "aiff", "mid", "midi", "spx");

    /** By the extension of a file's name or path, which may hold {@code #} and {@code ?}. */
    public static Optional<Recording> of(String name) {
        return Optional.ofNullable(TYPES.get(extension(name))).map(Recording::new);
    }

    /** By the file that an address leads to. */
    public static Optional<Recording> at(String address) {
        return of(path(address));
    }

    /** Whether the address leads to a recording which common browsers cannot play. */
    public static boolean isUnplayable(String address) {
        return UNPLAYABLE.contains(extension(path(address)));
    }

    public static boolean isCaptions(String name) {
        return extension(name).equals("vtt");
    }

    /** The HTML element that plays it. */
    public String tag() {
        return mediaType.substring(0, mediaType.indexOf('/'));
    }

    private static String path(String address) {
        return address.split("[?#]", 2)[0];
    }

    private static String extension(String name) {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
