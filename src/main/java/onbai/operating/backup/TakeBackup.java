package onbai.operating.backup;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import java.util.function.ObjLongConsumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import onbai.platform.web.Refusal;

/** Copies every table from one snapshot, so the site may go on working. It migrates nothing. */
public final class TakeBackup {
    private TakeBackup() {}

    /** The file appears whole or not at all, readable by its owner alone. {@code progress} takes each table's rows. */
    public static void to(Path file, Connection connection, ObjLongConsumer<String> progress)
            throws IOException, SQLException {
        Path partial = Files.createTempFile(file.toAbsolutePath().getParent(), ".onbai-backup", ".partial");
        partial.toFile().deleteOnExit();
        try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.setComment("0".repeat(BackupFile.SEAL_LENGTH));
            write(new Schema(connection), zip, progress);
        }
        BackupFile.writeSeal(partial);
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void write(Schema schema, ZipOutputStream zip, ObjLongConsumer<String> progress)
            throws IOException, SQLException {
        schema.begin("isolation level repeatable read, read only");
        if (schema.tables().isEmpty()) {
            throw Refusal.invalid("backup.noSite");
        }
        var manifest = new Properties();
        manifest.setProperty(BackupFile.SCHEMA, Integer.toString(schema.version()));
        for (String table : schema.copiedTables()) {
            zip.putNextEntry(new ZipEntry(BackupFile.entryOf(table)));
            // The driver hands over one row at a time, which is slow to compress.
            var rows = new BufferedOutputStream(zip, 1 << 16);
            progress.accept(table, schema.copying().copyOut("copy " + table + " to stdout", rows));
            rows.flush();
        }
        // Sequences ignore the snapshot, so by now they are past every id that was copied.
        for (String sequence : schema.sequences()) {
            manifest.setProperty(
                    BackupFile.SEQUENCE + sequence,
                    schema.strings("select last_value from " + sequence).get(0));
        }
        zip.putNextEntry(new ZipEntry(BackupFile.MANIFEST));
        manifest.store(zip, "An Onbai backup");
    }
}
