package onbai.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import jakarta.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;

/** The heads and bodies of lessons. Each is stored once, as gzipped JSON under the SHA-256 of that JSON. */
@Singleton
public class Parts {
    private static final int PARTS_PER_STATEMENT = 200;

    private final Database database;

    Parts(Database database) {
        this.database = database;
    }

    public static String digest(Object value) {
        return Hashing.sha256().hashString(StoredJson.write(value), UTF_8).toString();
    }

    /** Takes values by their {@link #digest}, and compresses only those that are not stored yet. */
    public void store(Map<String, Object> values) {
        // In order, so that two publishes that share parts cannot deadlock.
        List<String> missing = database.list(
                """
                select digest from unnest(?::text[]) digest
                where not exists (select from lesson_part where sha256 = digest) order by digest""", row -> row.text("digest"), (Object) values.keySet().toArray(String[]::new));
        for (List<String> batch : Lists.partition(missing, PARTS_PER_STATEMENT)) {
            database.update(
                    "insert into lesson_part select * from unnest(?::text[], ?::bytea[]) on conflict do nothing",
                    batch.toArray(String[]::new),
                    batch.parallelStream()
                            .map(digest -> pack(Objects.requireNonNull(values.get(digest))))
                            .toArray(byte[][]::new));
        }
    }

    /** Still compressed, by digest. */
    public Map<String, byte[]> load(Collection<String> digests) {
        Map<String, byte[]> parts = new HashMap<>();
        database.stream(
                "select sha256, content from lesson_part where sha256 = any (?)",
                row -> Map.entry(row.text("sha256"), row.bytes("content")),
                part -> parts.put(part.getKey(), part.getValue()),
                (Object) digests.toArray(String[]::new));
        return parts;
    }

    public static byte[] pack(Object value) {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(StoredJson.write(value).getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    public static <T> T unpack(byte[] packed, Class<T> type) {
        try (var gzip = new GZIPInputStream(new ByteArrayInputStream(packed), packed.length)) {
            return StoredJson.read(new String(gzip.readAllBytes(), UTF_8), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
