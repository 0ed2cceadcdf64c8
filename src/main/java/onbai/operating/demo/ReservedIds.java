package onbai.operating.demo;

import java.util.Collections;
import java.util.Iterator;
import onbai.platform.database.Database;

/** A table's next ids, reserved in blocks, since {@code COPY} returns none. For one thread. */
final class ReservedIds {
    private static final int BLOCK = 200;

    private final Database database;
    private final String table;
    private Iterator<Long> reserved = Collections.emptyIterator();

    ReservedIds(Database database, String table) {
        this.database = database;
        this.table = table;
    }

    long next() {
        if (!reserved.hasNext()) {
            reserved = database.list(
                            "select nextval(pg_get_serial_sequence(?, 'id')) as id from generate_series(1, ?)",
                            row -> row.asLong("id"),
                            table,
                            BLOCK)
                    .iterator();
        }
        return reserved.next();
    }
}
