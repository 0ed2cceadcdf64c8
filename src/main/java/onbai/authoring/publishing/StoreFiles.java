package onbai.authoring.publishing;

import com.google.common.hash.Hashing;
import io.vertx.core.http.impl.MimeMapping;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;

/** Stores the images and downloads of a draft, each once. */
@Singleton
class StoreFiles {
    private final Database database;

    StoreFiles(Database database) {
        this.database = database;
    }

    void run(Map<String, Path> files) {
        List<String> missing = database.list(
                "select unnest(?::text[]) as sha256 except select sha256 from course_file order by 1",
                row -> row.text("sha256"),
                (Object) files.keySet().toArray(String[]::new));
        for (String sha256 : missing) {
            Path file = Objects.requireNonNull(files.get(sha256));
            database.update(
                    "insert into course_file (sha256, media_type, content) values (?, ?, ?) on conflict do nothing",
                    sha256,
                    mediaType(file),
                    read(file, sha256));
        }
    }

    /** Only images keep their type: a script or a page from an author must never pass for the site's own. */
    private static String mediaType(Path file) {
        String type =
                MimeMapping.getMimeTypeForFilename(file.getFileName().toString().toLowerCase(Locale.ROOT));
        return type != null && type.startsWith("image/") ? type : "application/octet-stream";
    }

    private static byte[] read(Path file, String sha256) {
        try {
            byte[] content = Files.readAllBytes(file);
            if (!Hashing.sha256().hashBytes(content).toString().equals(sha256)) {
                throw new Refusal(409, "publishing.fileChanged", file.getFileName());
            }
            return content;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
