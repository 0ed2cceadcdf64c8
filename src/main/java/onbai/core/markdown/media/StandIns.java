package onbai.core.markdown.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import onbai.core.markdown.source.Problems;
import onbai.core.media.Recording;

/** Files that have the name of a picture, a recording or a download, but not its content. */
public final class StandIns {
    private static final int LONGEST_POINTER = 1024;

    private StandIns() {}

    public static void report(Path file, Problems.Report report) {
        try {
            long size = Files.size(file);
            if (size == 0 && Recording.of(file.toString()).isPresent()) {
                report.warning(1, "This recording is empty. Copy it again.");
            } else if (size < LONGEST_POINTER
                    && Files.readString(file, ISO_8859_1).startsWith("version https://git-lfs.")) {
                report.warning(1, "This is only a pointer to a file in Git LFS. Run `git lfs pull`.");
            }
        } catch (IOException unreadable) {
            // Taking its hash has reported that.
        }
    }
}
