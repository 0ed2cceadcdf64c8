package onbai.platform.jobs;

import static java.util.stream.Collectors.toSet;

import io.quarkus.arc.All;
import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.config.ConfigMapping;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import onbai.platform.database.DatabaseFault;
import onbai.platform.database.OwnConnection;
import onbai.platform.health.DatabaseReach;
import onbai.platform.web.Replica;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/**
 * One thread that listens to PostgreSQL and wakes the lanes. Once a second it also makes a round: it renews this
 * replica's leases, frees the jobs of dead workers, and looks for jobs whose time has come. A round is a write, so it also
 * shows whether the replica has its database.
 */
@Singleton
public class Dispatcher {
    private static final Duration ROUND_EVERY = Duration.ofSeconds(1);
    private static final Duration GRACE_AT_SHUTDOWN = Duration.ofSeconds(10);
    private static final int AFTER_THE_FEATURES = 10_000;

    private static final String ROUND = """
            with renewed as (
                update job set leased_until = now() + make_interval(secs => :lease)
                where id in (select id from job where state = 'running' and id = any(:running) for update skip locked)
            ), freed as (
                update job set state = 'waiting'
                where id in (select id from job where state = 'running' and leased_until < now() and id <> all(:running)
                             for update skip locked)
                returning pg_notify('job_waiting', kind)
            )
            select kind from unnest(:kinds) as mine(kind)
            where exists (select from job where kind = mine.kind and state = 'waiting' and run_at <= :now)""";

    @ConfigMapping(prefix = "onbai")
    public interface Settings {
        Optional<List<String>> jobs();
    }

    private final OwnConnection own;
    private final Jobs jobs;
    private final Endings endings;
    private final DatabaseReach reach;
    private final Clock clock;
    private final Map<String, Lane<?>> lanes = new HashMap<>();
    private final Map<RecurringJob, Instant> enqueuedPeriods = new HashMap<>();
    private volatile boolean stopped;

    Dispatcher(OwnConnection own, Jobs jobs, Endings endings, DatabaseReach reach, Clock clock) {
        this.own = own.named("onbai-jobs");
        this.jobs = jobs;
        this.endings = endings;
        this.reach = reach;
        this.clock = clock;
    }

    /** A command such as {@code publish} runs without HTTP, and is gone too soon to take jobs. */
    void start(
            @Observes @Priority(AFTER_THE_FEATURES) StartupEvent started,
            @All List<JobHandler<?>> handlers,
            JobClaims claims,
            Replica replica,
            Settings settings) {
        if (!replica.isSite()) {
            return;
        }
        Set<String> known = handlers.stream().map(JobHandler::kind).collect(toSet());
        Set<String> chosen = Kinds.chosen(settings.jobs().orElse(List.of("all")), known);
        for (JobHandler<?> handler : handlers) {
            if (chosen.contains(handler.kind())) {
                lanes.put(handler.kind(), new Lane<>(handler, claims));
                if (handler instanceof RecurringJob recurring) {
                    enqueuedPeriods.put(recurring, Instant.EPOCH);
                }
            }
        }
        lanes.values().forEach(Lane::start);
        var thread = new Thread(this::run, "job-dispatcher");
        thread.setDaemon(true);
        thread.start();
    }

    /** Whether this replica works on jobs of the kind. */
    public boolean takes(String kind) {
        return lanes.containsKey(kind);
    }

    void stop(@Observes ShutdownEvent stopping) {
        long deadline = System.nanoTime() + GRACE_AT_SHUTDOWN.toNanos();
        lanes.values().forEach(Lane::close);
        lanes.values().forEach(lane -> lane.finish(deadline));
        stopped = true;
    }

    private void run() {
        while (!stopped) {
            try {
                listen(own.get());
            } catch (SQLException | RuntimeException failure) {
                if (stopped) {
                    break;
                } else if (DatabaseFault.isOutage(failure)) {
                    reach.failed(failure);
                } else {
                    Log.error("The job queue cannot be read", failure);
                }
                LockSupport.parkNanos(ROUND_EVERY.toNanos());
            }
            own.drop();
        }
    }

    private void listen(Connection connection) throws SQLException {
        Handle handle = Jdbi.open(connection);
        handle.execute("listen job_waiting; listen job_ended");
        PGConnection postgres = connection.unwrap(PGConnection.class);
        do {
            round(handle);
            reach.written();
            enqueueRecurring();
            long nextRound = System.nanoTime() + ROUND_EVERY.toNanos();
            for (long left = ROUND_EVERY.toMillis(); left > 0; left = (nextRound - System.nanoTime()) / 1_000_000) {
                for (PGNotification notice : postgres.getNotifications((int) left)) {
                    if (notice.getName().equals("job_ended")) {
                        endings.announce(Long.parseLong(notice.getParameter()));
                    } else {
                        wake(notice.getParameter());
                    }
                }
            }
        } while (!stopped && !own.isOld());
    }

    private void round(Handle handle) {
        handle.createQuery(ROUND)
                .bind("lease", JobClaims.LEASE.toSeconds())
                .bindArray(
                        "running",
                        Long.class,
                        lanes.values().stream().flatMap(Lane::runningIds).toList())
                .bindArray("kinds", String.class, lanes.keySet())
                .bind("now", clock.instant())
                .mapTo(String.class)
                .forEach(this::wake);
    }

    private void enqueueRecurring() {
        long now = clock.millis();
        for (Map.Entry<RecurringJob, Instant> last : enqueuedPeriods.entrySet()) {
            Instant period =
                    Instant.ofEpochMilli(now - now % last.getKey().every().toMillis());
            if (period.isAfter(last.getValue())) {
                if (last.getKey().isNeeded()) {
                    jobs.enqueue(NewJob.of(last.getKey().kind(), period).once(period.toString()));
                }
                last.setValue(period);
            }
        }
    }

    private void wake(String kind) {
        Lane<?> lane = lanes.get(kind);
        if (lane != null) {
            lane.wake();
        }
    }
}
