package onbai.people.credential;

import static com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly;

import io.quarkus.logging.Log;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import onbai.platform.database.OwnConnection;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/**
 * Says whether a session's copy in Redis may be trusted. Deleting the copy would not do, as a failover or an old
 * snapshot brings it back. So a revocation raises a counter in PostgreSQL, and each replica polls the counters and
 * trusts what it read for one lease. A lease after the commit, no replica accepts a copy with the old counter.
 */
@Singleton
public class Revocations {
    public static final int SLOTS = 256;

    private static final Duration LEASE = Duration.ofSeconds(1);
    private static final Duration POLL_EVERY = Duration.ofMillis(250);

    /** Machines' timers run at slightly different speeds. */
    private static final Duration MARGIN = Duration.ofMillis(20);

    /** {@code expires} is in the terms of {@link System#nanoTime}, which no change of the date moves. */
    private record Reading(List<Long> counters, long expires) {}

    private final Sql sql;
    private final HeldReplies replies;

    /** Outside the pool, so that a rush of requests cannot starve the poll and send yet more of them to the pool. */
    private final OwnConnection connection;

    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor();
    private volatile @Nullable Reading reading;

    @SuppressWarnings("FutureReturnValueIgnored")
    Revocations(Sql sql, HeldReplies replies, OwnConnection connection) {
        this.sql = sql;
        this.replies = replies;
        this.connection = connection.named("onbai-revocations");
        poller.scheduleWithFixedDelay(this::poll, 0, POLL_EVERY.toMillis(), TimeUnit.MILLISECONDS);
    }

    public boolean isCurrent(long accountId, long counter) {
        Reading last = reading;
        return last != null
                && System.nanoTime() - last.expires() < 0
                && last.counters().get(slot(accountId)) == counter;
    }

    /** Belongs in the transaction that ends a session or changes what a {@link Viewer} holds. */
    public void raise(long accountId) {
        sql.update("update revocation set counter = counter + 1 where slot = :slot")
                .bind("slot", slot(accountId))
                .execute();
    }

    /**
     * Call it after the commit. Nobody hears of the change before every replica honours it: a request's reply is held
     * back, and a job or a command waits here.
     */
    public void waitOutLease() {
        Duration wait = LEASE.plus(MARGIN);
        if (!replies.holdCurrent(wait)) {
            sleepUninterruptibly(wait);
        }
    }

    private static int slot(long accountId) {
        return (int) (accountId % SLOTS);
    }

    private void poll() {
        // Counted from before the query: however late its reply, it shows all that had committed by now.
        long expires = System.nanoTime() + LEASE.toNanos();
        try (var query = connection.get().prepareStatement("select array_agg(counter order by slot) from revocation");
                ResultSet row = query.executeQuery()) {
            row.next();
            reading = new Reading(List.of((Long[]) row.getArray(1).getArray()), expires);
        } catch (SQLException e) {
            Log.debug("The revocation counters cannot be read, so sessions are checked in PostgreSQL", e);
            connection.drop();
        }
    }

    @PreDestroy
    void stop() {
        poller.execute(connection::drop);
        poller.shutdown();
    }
}
