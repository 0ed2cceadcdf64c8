package onbai.people.files;

import com.google.common.io.Files;
import io.vertx.core.http.impl.MimeMapping;
import java.util.Locale;
import java.util.Set;

/**
 * A file that a person has uploaded.
 *
 * @param size in bytes
 */
public record PersonalFile(long id, long accountId, String name, long size) {
    private static final Set<String> PICTURES = Set.of("jpg", "jpeg", "png", "gif", "webp", "avif", "svg");
    private static final Set<String> PLAYED = Set.of("mp3", "m4a", "ogg", "oga", "opus", "wav", "flac", "mp4", "webm");

    /** In lower case. */
    public static String extension(String name) {
        return Files.getFileExtension(name).toLowerCase(Locale.ROOT);
    }

    public String extension() {
        return extension(name);
    }

    public boolean isPicture() {
        return PICTURES.contains(extension(name));
    }

    public boolean isPdf() {
        return extension(name).equals("pdf");
    }

    /** Whatever a page does not show or play is only ever a download. */
    String mediaType() {
        boolean shown = isPicture() || isPdf() || PLAYED.contains(extension(name));
        String type = shown ? MimeMapping.getMimeTypeForExtension(extension(name)) : null;
        return type == null ? PersonalFiles.DOWNLOAD : type;
    }
}
