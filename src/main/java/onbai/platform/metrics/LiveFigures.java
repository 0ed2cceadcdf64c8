package onbai.platform.metrics;

import io.agroal.api.AgroalDataSource;
import io.agroal.api.AgroalDataSourceMetrics;
import io.quarkus.runtime.Startup;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import onbai.platform.cache.CacheCounts;
import onbai.platform.cache.RedisLink;
import onbai.platform.jobs.Jobs;
import onbai.platform.ratelimit.Overload;
import onbai.platform.web.Replica;
import org.HdrHistogram.Histogram;
import org.jdbi.v3.core.JdbiException;

/** This replica's figures of the moment. */
@Startup
@Singleton
public class LiveFigures {
    private static final Duration TICK = Duration.ofSeconds(1);
    private static final int TICKS_KEPT = 5;

    /** The latencies since the tick before, and running totals. */
    private record Tick(long nanoTime, Histogram latencies, long errors, long hits, long misses) {}

    private final Replica replica;
    private final Requests requests;
    private final CacheCounts cache;
    private final RedisLink redis;
    private final AgroalDataSource connections;
    private final Overload overload;
    private final Jobs jobs;
    private final Deque<Tick> ticks = new ArrayDeque<>();

    LiveFigures(
            Replica replica,
            Requests requests,
            CacheCounts cache,
            RedisLink redis,
            AgroalDataSource connections,
            Overload overload,
            Jobs jobs,
            Vertx vertx) {
        this.replica = replica;
        this.requests = requests;
        this.cache = cache;
        this.redis = redis;
        this.connections = connections;
        this.overload = overload;
        this.jobs = jobs;
        connections.getConfiguration().setMetricsEnabled(true);
        tick();
        vertx.setPeriodic(TICK.toMillis(), unused -> tick());
    }

    /** Blocks for one statement. */
    public Figures now() {
        return new Figures(replica.name(), traffic(), pool(), overload.waiting(), redis.isUp(), depths());
    }

    /** Does not block. */
    public synchronized Figures.Traffic traffic() {
        Tick first = ticks.getFirst();
        Tick last = ticks.getLast();
        var latencies = new Histogram(2);
        ticks.stream().skip(1).forEach(tick -> latencies.add(tick.latencies()));
        double seconds = Math.max(last.nanoTime() - first.nanoTime(), TICK.toNanos()) / 1e9;
        long hits = last.hits() - first.hits();
        long reads = hits + last.misses() - first.misses();
        return new Figures.Traffic(
                latencies.getTotalCount() / seconds,
                (last.errors() - first.errors()) / seconds,
                latencies.getValueAtPercentile(50) / 1e3,
                latencies.getValueAtPercentile(95) / 1e3,
                latencies.getValueAtPercentile(99) / 1e3,
                reads == 0 ? null : (double) hits / reads);
    }

    /** Does not block. */
    public Figures.Pool pool() {
        AgroalDataSourceMetrics metrics = connections.getMetrics();
        int most = connections.getConfiguration().connectionPoolConfiguration().maxSize();
        return new Figures.Pool(metrics.activeCount(), metrics.availableCount(), metrics.awaitingCount(), most);
    }

    private List<Jobs.Depth> depths() {
        try {
            return jobs.depths();
        } catch (JdbiException outage) {
            return List.of();
        }
    }

    private synchronized void tick() {
        Histogram latencies = requests.latencies.getIntervalHistogram();
        ticks.addLast(new Tick(System.nanoTime(), latencies, requests.errors.sum(), cache.hits(), cache.misses()));
        if (ticks.size() > TICKS_KEPT + 1) {
            ticks.removeFirst();
        }
    }
}
