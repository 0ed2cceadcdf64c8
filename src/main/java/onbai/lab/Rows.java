package onbai.lab;

import static com.google.common.base.Preconditions.checkState;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import onbai.platform.database.OwnConnection;
import org.jspecify.annotations.Nullable;

/** A run's rows in PostgreSQL, through a small pool that it shares with nobody. Every method blocks. */
final class Rows implements AutoCloseable {

    static final int MOST_CONNECTIONS = 4;

    private final UUID run;
    private final Supplier<OwnConnection> connections;
    private final Semaphore places = new Semaphore(MOST_CONNECTIONS, true);
    private final Queue<OwnConnection> idle = new ConcurrentLinkedQueue<>();
    private volatile boolean closed;

    Rows(UUID run, Supplier<OwnConnection> connections) {
        this.run = run;
        this.connections = connections;
    }

    /** Makes the ids from 0 to {@code count - 1}, each at version 1. */
    void fill(int count) {
        query("""
                insert into lab_row select ?, generate_series(0, ? - 1), 1
                on conflict (run_id, id) do update set version = 1 returning id""", run, count);
    }

    List<Integer> ids() {
        return query("select id from lab_row where run_id = ?", run);
    }

    @Nullable
    Integer version(int id) {
        return query("select version from lab_row where run_id = ? and id = ?", run, id).stream()
                .findFirst()
                .orElse(null);
    }

    /** Returns the new version. */
    int update(int id) {
        return query("update lab_row set version = version + 1 where run_id = ? and id = ? returning version", run, id)
                .get(0);
    }

    /** Holds a connection as a slow query does, but costs the server no work. */
    void slowQuery(int millis) {
        query("select 0 from pg_sleep(? / 1000.0)", millis);
    }

    /** Opens the whole pool, so that no timed request pays for that. */
    void connect() {
        while (idle.size() < MOST_CONNECTIONS) {
            OwnConnection connection = connections.get();
            idle.add(connection);
            try {
                connection.get();
            } catch (SQLException cause) {
                throw new IllegalStateException(cause);
            }
        }
    }

    @Override
    public void close() {
        // Queries that a failed run has left waiting now fail too.
        closed = true;
        places.acquireUninterruptibly(MOST_CONNECTIONS);
        idle.forEach(OwnConnection::drop);
        places.release(MOST_CONNECTIONS);
    }

    private List<Integer> query(String sql, Object... arguments) {
        places.acquireUninterruptibly();
        OwnConnection connection = Objects.requireNonNullElseGet(idle.poll(), connections);
        try {
            checkState(!closed, "The run is over");
            return read(connection, sql, arguments);
        } catch (SQLException cause) {
            throw new IllegalStateException(cause);
        } finally {
            idle.add(connection);
            places.release();
        }
    }

    private static List<Integer> read(OwnConnection connection, String sql, Object[] arguments) throws SQLException {
        try (PreparedStatement statement = connection.get().prepareStatement(sql)) {
            for (int i = 0; i < arguments.length; i++) {
                statement.setObject(i + 1, arguments[i]);
            }
            ResultSet results = statement.executeQuery();
            List<Integer> values = new ArrayList<>();
            while (results.next()) {
                values.add(results.getInt(1));
            }
            return values;
        }
    }
}
