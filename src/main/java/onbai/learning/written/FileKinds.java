package onbai.learning.written;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;
import onbai.people.files.PersonalFile;

/** Catches a file that was renamed and not converted, while its student can still send another. */
final class FileKinds {
    /** Viewers look this far for a PDF's header. */
    static final int HEAD_BYTES = 1_024;

    /** Browsers show any of these under any picture's name. */
    private static final Pattern PICTURE =
            Pattern.compile("(?s)\\xFF\\xD8\\xFF|\\x89PNG|GIF8|RIFF.{4}WEBP|.{4}ftypavif");

    private FileKinds() {}

    /** Only what the marker's page shows is checked. */
    static boolean fits(String name, byte[] head) {
        String start = new String(head, ISO_8859_1);
        return switch (PersonalFile.extension(name)) {
            case "pdf" -> start.contains("%PDF-");
            case "jpg", "jpeg", "png", "webp", "gif" -> PICTURE.matcher(start).lookingAt();
            default -> true;
        };
    }
}
