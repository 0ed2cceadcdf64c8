package onbai.catalog.store;

import com.google.common.hash.Hashing;
import io.vertx.core.http.impl.MimeMapping;
import jakarta.inject.Singleton;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.apache.commons.io.function.Uncheck;

/** The images and downloads of every course, each stored once under its SHA-256. */
@Singleton
public record StoredFiles(Sql sql) {
    @SuppressWarnings("ArrayRecordComponent")
    public record StoredFile(String mediaType, byte[] content) {}

    public StoredFile get(String sha256) {
        return sql.query("select media_type, content from course_file where sha256 = :sha256")
                .bind("sha256", sha256)
                .mapTo(StoredFile.class)
                .one();
    }

    public void store(Map<String, Path> files) {
        List<String> missing = sql.query(
                        "select unnest(:digests::text[]) except select sha256 from course_file order by 1")
                .bindArray("digests", String.class, files.keySet())
                .mapTo(String.class)
                .list();
        for (String sha256 : missing) {
            Path file = Objects.requireNonNull(files.get(sha256));
            sql.update(
                            "insert into course_file (sha256, media_type, content) values (:sha256, :type, :content) on conflict do nothing")
                    .bindMap(Map.of("sha256", sha256, "type", mediaType(file), "content", read(file, sha256)))
                    .execute();
        }
    }

    /** Only images keep their type: a script or a page from an author must never pass for the site's own. */
    private static String mediaType(Path file) {
        String type =
                MimeMapping.getMimeTypeForFilename(file.getFileName().toString().toLowerCase(Locale.ROOT));
        return type != null && type.startsWith("image/") ? type : "application/octet-stream";
    }

    private static byte[] read(Path file, String sha256) {
        byte[] content = Uncheck.get(() -> Files.readAllBytes(file));
        if (!Hashing.sha256().hashBytes(content).toString().equals(sha256)) {
            throw new Refusal(409, "publishing.fileChanged", file.getFileName());
        }
        return content;
    }
}
