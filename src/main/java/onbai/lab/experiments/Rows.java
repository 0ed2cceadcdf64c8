package onbai.lab.experiments;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import onbai.platform.database.OwnConnection;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** A run's rows in PostgreSQL, through a small pool that it shares with nobody. Every method blocks. */
final class Rows implements AutoCloseable {

    private static final int MOST_CONNECTIONS = 4;

    private final UUID run;
    private final Jdbi jdbi;
    private final Semaphore places = new Semaphore(MOST_CONNECTIONS, true);
    private final Queue<Handle> idle = new ConcurrentLinkedQueue<>();
    private volatile boolean filled;
    private volatile boolean closed;

    Rows(UUID run, Supplier<OwnConnection> connections) {
        this.run = run;
        this.jdbi = Jdbi.create(() -> connections.get().get());
    }

    /** Makes the ids from 0 to {@code count - 1}, each at version 1. */
    void fill(int count) {
        filled = true;
        query("""
                with left_by_a_crash as (delete from lab_row where made_at < now() - interval '1 day')
                insert into lab_row (run_id, id, version) select :run, generate_series(0, :count - 1), 1
                on conflict (run_id, id) do update set version = 1 returning id""", Map.of("run", run, "count", count));
    }

    List<Integer> ids() {
        return query("select id from lab_row where run_id = :run", Map.of("run", run));
    }

    @Nullable
    Integer version(int id) {
        String select = "select version from lab_row where run_id = :run and id = :id";
        return Iterables.getFirst(query(select, Map.of("run", run, "id", id)), null);
    }

    /** Returns the new version. */
    int update(int id) {
        String update = "update lab_row set version = version + 1 where run_id = :run and id = :id returning version";
        return query(update, Map.of("run", run, "id", id)).get(0);
    }

    /** Holds a connection as a slow query does, but costs the server no work. */
    void slowQuery(int millis) {
        query("select 0 from pg_sleep(:millis / 1000.0)", Map.of("millis", millis));
    }

    /** Opens the whole pool and runs a first statement, so that no timed request pays for either. */
    void connect() {
        while (idle.size() < MOST_CONNECTIONS) {
            idle.add(jdbi.open());
        }
        slowQuery(0);
    }

    /** Deletes the rows on a new connection, since a broken one may be what ended the run. */
    @Override
    public void close() {
        // Queries that a failed run has left waiting now fail too.
        closed = true;
        places.acquireUninterruptibly(MOST_CONNECTIONS);
        places.release(MOST_CONNECTIONS);
        idle.forEach(Handle::close);
        if (filled) {
            jdbi.useHandle(handle -> handle.createUpdate("delete from lab_row where run_id = :run")
                    .bind("run", run)
                    .execute());
        }
    }

    private List<Integer> query(String sql, Map<String, ?> arguments) {
        places.acquireUninterruptibly();
        try {
            checkState(!closed, "The run is over");
            Handle handle = Objects.requireNonNullElseGet(idle.poll(), jdbi::open);
            try {
                return handle.createQuery(sql)
                        .bindMap(arguments)
                        .mapTo(Integer.class)
                        .list();
            } finally {
                idle.add(handle);
            }
        } finally {
            places.release();
        }
    }
}
