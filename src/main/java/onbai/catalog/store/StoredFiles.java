package onbai.catalog.store;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import com.google.common.hash.HashingInputStream;
import com.google.common.io.ByteSource;
import io.vertx.core.http.impl.MimeMapping;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import onbai.core.course.CourseFile;
import onbai.platform.database.Sql;
import onbai.platform.scratch.LocalCopies;
import onbai.platform.web.Refusal;
import onbai.platform.web.files.Piece;
import org.apache.commons.io.function.Uncheck;

/** The files of every course, each stored once under its SHA-256. None is ever whole in memory. */
@Singleton
public class StoredFiles {
    private static final long MOST_COPIED_BYTES = 1L << 30;
    private static final int MOST_HEADERS_KEPT = 10_000;

    /** Stored files are cut at its multiples, and it divides a {@link Piece}. */
    private static final int SLICE_BYTES = 512 << 10;

    private record Header(String mediaType, long size) {}

    private final Sql sql;
    private final LocalCopies copies = new LocalCopies(MOST_COPIED_BYTES, this::fetch);
    private final LoadingCache<String, Header> headers = Caffeine.newBuilder()
            .maximumSize(MOST_HEADERS_KEPT)
            .executor(Runnable::run)
            .build(this::fetchHeader);

    StoredFiles(Sql sql) {
        this.sql = sql;
    }

    /** This replica's, by SHA-256. */
    public LocalCopies copies() {
        return copies;
    }

    public String mediaType(String sha256) {
        return headers.get(sha256).mediaType();
    }

    /** In bytes. */
    public long size(String sha256) {
        return headers.get(sha256).size();
    }

    public ByteSource content(String sha256) {
        return new ByteSource() {
            @Override
            public InputStream openStream() {
                return copies.open(sha256, Files::newInputStream);
            }
        };
    }

    /** Returns the bytes of those that were not stored yet. */
    public long store(Map<String, Path> files) {
        return storeAll(Maps.transformValues(files, CourseFile::at));
    }

    /** As {@link #store}, wherever they lie. */
    public long storeAll(Map<String, CourseFile> files) {
        List<String> missing = sql.query(
                        "select unnest(:digests::text[]) except select sha256 from course_file order by 1")
                .bindArray("digests", String.class, files.keySet())
                .mapTo(String.class)
                .list();
        return missing.stream()
                .mapToLong(sha256 -> Uncheck.apply(this::insert, sha256, Objects.requireNonNull(files.get(sha256))))
                .sum();
    }

    /** Runs in the caller's transaction, which a refusal takes back. */
    private long insert(String sha256, CourseFile file) throws IOException {
        long size = file.content().size();
        int added = sql.update(
                        "insert into course_file (sha256, media_type, size) values (:sha256, :type, :size) on conflict do nothing")
                .bindMap(Map.of("sha256", sha256, "type", typeOf(file), "size", size))
                .execute();
        if (added == 0) {
            return 0; // Another publish has just stored it.
        }
        try (var content =
                new HashingInputStream(Hashing.sha256(), file.content().openStream())) {
            for (long start = 0; start < size; start += SLICE_BYTES) {
                sql.update("insert into course_file_slice (sha256, start, content) values (:sha256, :start, :content)")
                        .bindMap(Map.of("sha256", sha256, "start", start))
                        .bind("content", content.readNBytes((int) Math.min(SLICE_BYTES, size - start)))
                        .execute();
            }
            if (!content.hash().toString().equals(sha256)) {
                throw new Refusal(409, "publishing.fileChanged", file.name());
            }
        }
        return size;
    }

    /** A whole file, or a {@link Piece} of one. */
    private void fetch(String key, OutputStream out) throws IOException {
        Optional<Piece> piece = Piece.withKey(key);
        String sha256 = piece.map(Piece::file).orElse(key);
        long first = piece.map(Piece::start).orElse(0L);
        long end = piece.isPresent() ? Math.min(size(sha256), first + Piece.BYTES) : size(sha256);
        for (long start = first; start < end; start += SLICE_BYTES) {
            out.write(sql.query("select content from course_file_slice where (sha256, start) = (:sha256, :start)")
                    .bindMap(Map.of("sha256", sha256, "start", start))
                    .mapTo(byte[].class)
                    .one());
        }
    }

    private Header fetchHeader(String sha256) {
        return sql.query("select media_type, size from course_file where sha256 = :sha256")
                .bind("sha256", sha256)
                .mapTo(Header.class)
                .one();
    }

    /** Only images keep their type: a script or a page from an author must never pass for the site's own. */
    public static String typeOf(CourseFile file) {
        String type = MimeMapping.getMimeTypeForFilename(file.name().toLowerCase(Locale.ROOT));
        return type != null && type.startsWith("image/") ? type : "application/octet-stream";
    }
}
