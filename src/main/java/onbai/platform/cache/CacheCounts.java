package onbai.platform.cache;

import io.prometheus.metrics.core.datapoints.CounterDataPoint;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.CounterSnapshot.CounterDataPointSnapshot;
import jakarta.inject.Singleton;
import onbai.platform.web.ServerTiming;

/** How reads of Redis's copies turned out, for the metrics and for the request's {@code Server-Timing}. */
@Singleton
public class CacheCounts {
    public static final String HIT = "hit";
    public static final String MISS = "miss";
    static final String STALE = "stale";

    private final Counter reads;
    final CounterDataPoint agreed;
    final CounterDataPoint drifted;

    CacheCounts(PrometheusRegistry registry) {
        reads = Counter.builder()
                .name("onbai_cache_reads")
                .help("Reads of a cache: a hit, a stale hit, or a miss that went to PostgreSQL.")
                .labelNames("cache", "result")
                .withoutExemplars()
                .register(registry);
        Counter samples = Counter.builder()
                .name("onbai_cache_samples")
                .help("Cached values that were compared with PostgreSQL.")
                .labelNames("result")
                .withoutExemplars()
                .register(registry);
        agreed = samples.labelValues("agreed");
        drifted = samples.labelValues("drifted");
    }

    /** A key's first part, such as {@code progress}, names its cache. */
    public void count(String key, String result) {
        String cache = key.substring(0, Math.max(0, key.indexOf(':')));
        reads.labelValues(cache, result).inc();
        ServerTiming.note(cache, result);
    }

    /** Since the start, over all caches. */
    public long hits() {
        return total(false);
    }

    public long misses() {
        return total(true);
    }

    private long total(boolean missed) {
        return (long) reads.collect().getDataPoints().stream()
                .filter(point -> MISS.equals(point.getLabels().get("result")) == missed)
                .mapToDouble(CounterDataPointSnapshot::getValue)
                .sum();
    }
}
