package onbai.authoring.source;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.Optional;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.merge.LineDifference;
import onbai.core.merge.Lines;
import org.apache.commons.io.function.Uncheck;

/** The contents of files, by digest. */
public interface Versions {
    ByteSource content(String sha256);

    /** Empty for a file that is no text, or too large to edit. {@link Source#NO_FILE} reads as an empty text. */
    default Optional<String> text(String sha256) {
        if (sha256.equals(Source.NO_FILE)) {
            return Optional.of("");
        }
        byte[] bytes = Uncheck.get(
                () -> content(sha256).slice(0, CourseLimits.MARKDOWN_BYTES + 1L).read());
        return bytes.length > CourseLimits.MARKDOWN_BYTES ? Optional.empty() : Lines.decode(bytes);
    }

    /** None unless both are text. */
    default LineDifference difference(String before, String after) {
        return text(before)
                .flatMap(old -> text(after).map(now -> LineDifference.of(old, now)))
                .orElse(LineDifference.NONE);
    }

    /** These, and a file on disk that has this digest. */
    default Versions and(String sha256, Path file) {
        return wanted -> wanted.equals(sha256) ? MoreFiles.asByteSource(file) : content(wanted);
    }

    static String digest(Path file) {
        return Uncheck.get(
                () -> MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString());
    }
}
