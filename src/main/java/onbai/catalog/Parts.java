package onbai.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import jakarta.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import onbai.core.course.Footprint;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.platform.database.Batches;
import onbai.platform.database.Sql;
import onbai.platform.database.StoredJson;

/** The heads and bodies of lessons. Each is stored once, as gzipped JSON under the SHA-256 of that JSON. */
@Singleton
public record Parts(Sql sql) {
    private static final int BODIES_PER_FETCH = 10;

    /** A part as it is stored, still compressed. */
    @SuppressWarnings("ArrayRecordComponent")
    record Part(String sha256, byte[] content) {
        /** Fails with {@link UnreadableContent} unless it is what was stored under its digest. */
        <T> T readChecked(Class<T> type) {
            String stored = gunzip(content);
            T value = StoredFormat.CURRENT.read(stored, type);
            if (!hash(StoredFormat.withoutNumber(stored)).equals(sha256)) {
                throw new UnreadableContent("The lesson part " + sha256 + " does not match its digest.");
            }
            return value;
        }

        /** Fails when {@link #readChecked} would. What this format stored, and is intact, needs no parsing for that. */
        void check(Class<?> type) {
            byte[] stored = inflate(content);
            byte[] opening = StoredFormat.CURRENT.opening().getBytes(UTF_8);
            boolean intact = Arrays.mismatch(stored, opening) == opening.length
                    && Hashing.sha256()
                            .newHasher()
                            .putByte((byte) '{')
                            .putBytes(stored, opening.length, stored.length - opening.length)
                            .hash()
                            .toString()
                            .equals(sha256);
            if (!intact) {
                var unused = readChecked(type);
            }
        }

        /** As gzip's last four bytes say. */
        int unpackedBytes() {
            return content.length < Integer.BYTES
                    ? 0
                    : Integer.reverseBytes(ByteBuffer.wrap(content).getInt(content.length - Integer.BYTES));
        }

        <T> Optional<T> readIfSound(Class<T> type) {
            try {
                return Optional.of(readChecked(type));
            } catch (UnreadableContent damaged) {
                return Optional.empty();
            }
        }
    }

    public static String digest(Object value) {
        return hash(StoredJson.write(value));
    }

    /** Takes values by their {@link #digest}, writes those that are missing or cannot be read, and counts their bytes. */
    public long store(Map<String, Object> values) {
        Map<String, Part> stored = load(values.keySet());
        List<Map.Entry<String, Object>> needed = values.entrySet().stream()
                .filter(value -> Optional.ofNullable(stored.remove(value.getKey()))
                        .flatMap(part -> part.readIfSound(value.getValue().getClass()))
                        .isEmpty())
                // In order, so that two publishes that share parts cannot deadlock.
                .sorted(Map.Entry.comparingByKey())
                .toList();
        long bytes = 0;
        for (List<Map.Entry<String, Object>> batch : Batches.of(needed, value -> footprint(value.getValue()))) {
            byte[][] contents =
                    batch.parallelStream().map(value -> pack(value.getValue())).toArray(byte[][]::new);
            sql.update("""
                    insert into lesson_part select * from unnest(:digests::text[], :contents::bytea[])
                    on conflict (sha256) do update set content = excluded.content""")
                    .bindArray("digests", String.class, Lists.transform(batch, Map.Entry::getKey))
                    .bind("contents", (position, statement, context) -> statement.setObject(position, contents))
                    .execute();
            bytes += Stream.of(contents).mapToLong(content -> content.length).sum();
        }
        return bytes;
    }

    /** What {@code summary} makes of the plain text of lessons' bodies, by digest, without those that cannot be read. */
    public <T> Map<String, T> ofTexts(List<String> digests, Function<String, T> summary) {
        Map<String, T> summaries = new HashMap<>();
        for (List<String> batch : Lists.partition(digests, BODIES_PER_FETCH)) {
            load(batch)
                    .forEach((digest, part) -> part.readIfSound(Prose.class)
                            .ifPresent(body -> summaries.put(digest, summary.apply(body.text()))));
        }
        return summaries;
    }

    Map<String, Part> load(Collection<String> digests) {
        Map<String, Part> parts = new HashMap<>();
        sql.stream(
                sql.query("select sha256, content from lesson_part where sha256 = any (:digests)")
                        .bindArray("digests", String.class, digests),
                Part.class,
                part -> parts.put(part.sha256(), part));
        return parts;
    }

    public static byte[] pack(Object value) {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(StoredFormat.CURRENT.write(value).getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    static <T> T unpack(byte[] packed, Class<T> type) {
        return StoredFormat.CURRENT.read(gunzip(packed), type);
    }

    private static long footprint(Object part) {
        return part instanceof Lesson head ? Footprint.of(head) : Footprint.of((Prose) part);
    }

    private static String gunzip(byte[] packed) {
        return new String(inflate(packed), UTF_8);
    }

    private static byte[] inflate(byte[] packed) {
        try (var gzip = new GZIPInputStream(new ByteArrayInputStream(packed), packed.length + 1)) {
            return gzip.readAllBytes();
        } catch (IOException e) {
            throw new UnreadableContent("Stored content is damaged: " + e);
        }
    }

    private static String hash(String json) {
        return Hashing.sha256().hashString(json, UTF_8).toString();
    }
}
