package onbai.authoring.exchange.anki;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.ByteSource;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import onbai.authoring.exchange.bank.Outbound;
import onbai.platform.scratch.Scratch;

/** Writes notes as a package in the oldest container format, which every Anki imports. */
public final class ApkgExport {

    private final String site;
    private final Instant now;
    private final ZoneId zone;
    private final Map<String, ByteSource> mediaByName = new LinkedHashMap<>();

    /** @param zone the learner's */
    public ApkgExport(String site, Instant now, ZoneId zone) {
        this.site = site;
        this.now = now;
        this.zone = zone;
    }

    /** Makes fields, and packs the files that they show. {@code files} finds one by the hash and the name in its address. */
    public Outbound outbound(BiFunction<String, String, Optional<ByteSource>> files) {
        return new Outbound(
                site,
                (hash, name) -> {
                    String unique = "onbai-" + hash.substring(0, 16) + name.replaceFirst("^.*?(\\.\\w+)?$", "$1");
                    mediaByName.computeIfAbsent(
                            unique, unused -> files.apply(hash, name).orElse(null));
                    return unique;
                },
                name -> "[sound:" + name + "]");
    }

    /** Holds one note at a time. */
    public void write(Stream<AnkiNote> notes, OutputStream out) throws IOException {
        Path collection = Scratch.file("export");
        try (var zip = new ZipOutputStream(out)) {
            fill(collection, notes);
            zip.putNextEntry(new ZipEntry("collection.anki2"));
            Files.copy(collection, zip);
            ObjectNode names = new ObjectMapper().createObjectNode();
            for (var file : mediaByName.entrySet()) {
                String entry = Integer.toString(names.size());
                names.put(entry, file.getKey());
                zip.putNextEntry(new ZipEntry(entry));
                file.getValue().copyTo(zip);
            }
            zip.putNextEntry(new ZipEntry("media"));
            zip.write(names.toString().getBytes(UTF_8));
        } catch (SQLException e) {
            throw new IOException(e);
        } finally {
            Files.delete(collection);
        }
    }

    private void fill(Path collection, Stream<AnkiNote> notes) throws SQLException, IOException {
        try (Connection connection = Apkg.connect(collection)) {
            var writer = new CollectionWriter(connection, now, zone);
            notes.forEachOrdered(note -> {
                try {
                    writer.add(note);
                } catch (SQLException e) {
                    throw new UncheckedIOException(new IOException(e));
                }
            });
            writer.finish();
        }
    }
}
