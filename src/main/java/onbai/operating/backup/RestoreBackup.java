package onbai.operating.backup;

import io.quarkus.arc.Unremovable;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.ObjLongConsumer;
import javax.sql.DataSource;
import onbai.platform.web.Refusal;
import org.flywaydb.core.Flyway;

/** Loads a backup into a site that has no accounts, in one transaction, and then migrates it if it is older. */
@Singleton
@Unremovable
public record RestoreBackup(DataSource pool, Flyway flyway) {
    /** {@code progress} takes each table's rows. */
    public void from(BackupFile backup, ObjLongConsumer<String> progress) throws IOException, SQLException {
        try (Connection connection = pool.getConnection()) {
            Schema schema = new Schema(connection);
            requireNoAccounts(schema);
            if (backup.schemaVersion() > schema.version()) {
                throw Refusal.invalid("backup.newer", backup.schemaVersion(), schema.version());
            } else if (backup.schemaVersion() < schema.version()) {
                rebuildAt(backup.schemaVersion());
            }
            try {
                schema.begin("read write");
                load(backup, schema, progress);
                connection.commit();
            } finally {
                connection.rollback();
            }
        } finally {
            flyway.migrate();
        }
    }

    private void rebuildAt(int version) {
        Flyway older = Flyway.configure()
                .configuration(flyway.getConfiguration())
                .cleanDisabled(false)
                .target(Integer.toString(version))
                .load();
        older.clean();
        older.migrate();
    }

    private static void load(BackupFile backup, Schema schema, ObjLongConsumer<String> progress)
            throws IOException, SQLException {
        String tables = String.join(", ", schema.tables());
        schema.execute("lock table " + tables);
        // Someone may have signed up since the first look.
        requireNoAccounts(schema);
        List<String> addKeys = dropKeysAndIndexes(schema, tables);
        schema.execute("truncate " + tables);
        for (String table : schema.copiedTables()) {
            try (InputStream rows = backup.entry(BackupFile.entryOf(table))) {
                progress.accept(table, schema.copying().copyIn("copy " + table + " from stdin (freeze)", rows));
            }
        }
        schema.execute(addKeys.toArray(String[]::new));
        for (String sequence : schema.sequences()) {
            schema.execute("alter sequence " + sequence + " restart with " + (backup.lastValue(sequence) + 1));
        }
        schema.execute("analyze " + tables);
    }

    /**
     * Returns the statements that put them back. Tables refer to each other in a ring, and it is also quicker to build
     * each index and check each key once, at the end.
     */
    private static List<String> dropKeysAndIndexes(Schema schema, String tables) throws SQLException {
        String loaded = "any ('{" + tables + "}'::regclass[])";
        // Foreign keys, which are of type f, go first and come back last.
        String keys = """
                from pg_constraint where connamespace = current_schema()::regnamespace
                  and (contype = 'f' or contype in ('p', 'u') and conrelid = %s) order by contype""".formatted(loaded);
        List<String> additions =
                schema.strings("select format('alter table %s add constraint %I %s', conrelid::regclass,"
                        + " conname, pg_get_constraintdef(oid)) " + keys + " desc");
        schema.execute(schema.strings(
                        "select format('alter table %s drop constraint %I', conrelid::regclass, conname) " + keys)
                .toArray(String[]::new));

        String indexes = "from pg_index where indrelid = " + loaded;
        additions.addAll(0, schema.strings("select pg_get_indexdef(indexrelid) " + indexes));
        schema.execute(schema.strings("select 'drop index ' || indexrelid::regclass " + indexes)
                .toArray(String[]::new));
        return additions;
    }

    private static void requireNoAccounts(Schema schema) throws SQLException {
        if (schema.hasAccounts()) {
            throw new Refusal(409, "backup.hasAccounts");
        }
    }
}
