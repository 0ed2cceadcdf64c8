package onbai.operating.backup;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import onbai.platform.web.Refusal;

/**
 * A backup that has been found whole. It is a zip of a manifest and of each table in COPY's text format, and the zip's
 * comment is the SHA-256 of every byte before it.
 */
public final class BackupFile implements AutoCloseable {
    static final String MANIFEST = "manifest.properties";
    static final String SCHEMA = "schema";
    static final String SEQUENCE = "sequence.";
    static final int SEAL_LENGTH = 64;

    private final ZipFile zip;
    private final Properties manifest = new Properties();

    public BackupFile(Path file) throws IOException {
        long sealed = Files.size(file) - SEAL_LENGTH;
        if (sealed < 0
                || !Arrays.equals(
                        seal(file),
                        MoreFiles.asByteSource(file).slice(sealed, SEAL_LENGTH).read())) {
            throw Refusal.invalid("backup.damaged", file);
        }
        zip = new ZipFile(file.toFile());
        manifest.load(entry(MANIFEST));
    }

    static String entryOf(String table) {
        return "tables/" + table.replace("\"", "") + ".tsv";
    }

    /** Writes the checksum over the comment's placeholder, and waits until the whole file is on disk. */
    static void writeSeal(Path file) throws IOException {
        try (var out = new RandomAccessFile(file.toFile(), "rw")) {
            out.seek(out.length() - SEAL_LENGTH);
            out.write(seal(file));
            out.getFD().sync();
        }
    }

    private static byte[] seal(Path file) throws IOException {
        return MoreFiles.asByteSource(file)
                .slice(0, Files.size(file) - SEAL_LENGTH)
                .hash(Hashing.sha256())
                .toString()
                .getBytes(US_ASCII);
    }

    int schemaVersion() {
        return Integer.parseInt(manifest.getProperty(SCHEMA));
    }

    /** The last value that a sequence gave, or 0. */
    long lastValue(String sequence) {
        return Long.parseLong(manifest.getProperty(SEQUENCE + sequence, "0"));
    }

    InputStream entry(String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw Refusal.invalid("backup.lacks", name);
        }
        return zip.getInputStream(entry);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
