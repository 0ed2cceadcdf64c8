package onbai.platform.cache;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.logging.Log;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.vertx.UniHelper;
import io.vertx.core.Vertx;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

/**
 * Cache-aside in Redis. Whoever misses leaves a lease under the key, and may store what it loaded only if that lease is
 * still there. So a load that raced with a write is never kept, and one replica rebuilds a key while the others wait.
 */
@Singleton
public class Cache {
    private static final long LEASE_MILLIS = 5_000;
    private static final long SHORTEST_PAUSE_MILLIS = 15;

    /** A write's invalidation follows its commit, and a difference seen in between is no drift. */
    private static final long INVALIDATION_MILLIS = 1_000;

    private static final String READ_OR_LEASE = """
            redis.call('set', KEYS[1], ARGV[1], 'nx', 'px', ARGV[2])
            return redis.call('get', KEYS[1])""";

    /** Each of these acts only if the entry still has the stamp given first, and then returns something. */
    private static final String IF_UNCHANGED =
            "if redis.call('getrange', KEYS[1], 0, #ARGV[1] - 1) ~= ARGV[1] then return end return redis.call";

    private static final String FILL = IF_UNCHANGED + "('set', KEYS[1], ARGV[2], 'px', ARGV[3])";
    private static final String RESTAMP = IF_UNCHANGED + "('setrange', KEYS[1], 0, ARGV[2])";
    private static final String DROP = IF_UNCHANGED + "('del', KEYS[1])";

    private final RedisLink redis;
    private final ObjectMapper json;
    private final Vertx vertx;
    private final Clock clock;
    private final CacheCounts counts;
    private final Workers loaders;
    private final long sampleEveryNanos;
    private final AtomicLong nextSample;

    @Inject
    Cache(RedisLink redis, ObjectMapper json, Vertx vertx, Clock clock, CacheCounts counts, CacheSettings settings) {
        this(redis, json, vertx, clock, counts, settings.sampleEvery(), "cache-load");
    }

    Cache(
            RedisLink redis,
            ObjectMapper json,
            Vertx vertx,
            Clock clock,
            CacheCounts counts,
            Duration sampleEvery,
            String threadName) {
        this.redis = redis;
        this.json = json;
        this.vertx = vertx;
        this.clock = clock;
        this.counts = counts;
        this.loaders = new Workers(vertx, threadName, 8, 1_000);
        this.sampleEveryNanos = sampleEvery.toNanos();
        this.nextSample = new AtomicLong(System.nanoTime() + sampleEveryNanos);
    }

    /** A cache with loading threads of its own, so that its slow loads hold up no page. It samples no drift. */
    public Cache apart(RedisLink link, String threadName) {
        return new Cache(link, json, vertx, clock, counts, Duration.ofNanos(Long.MAX_VALUE / 2), threadName);
    }

    /** By {@link CachePolicy#EXACT}. */
    public <T> Uni<T> get(String key, Class<T> type, Supplier<T> blockingLoad) {
        return get(key, type, CachePolicy.EXACT, blockingLoad);
    }

    /**
     * The key starts with the cache's name and a colon. The value travels as JSON, and may be null. The load runs on a
     * worker thread, outside the caller's transaction, and perhaps after the request has ended.
     */
    public <T> Uni<T> get(String key, Class<T> type, CachePolicy policy, Supplier<T> blockingLoad) {
        var lookup = new Lookup<>(key, type, policy, blockingLoad);
        return redis.get(key)
                .map(StampedValue::parse)
                .chain(found -> found == null || found.isLease() ? lookup.rebuild(0) : lookup.serve(found));
    }

    /** Call it after the write has committed. It never fails. */
    public Uni<Void> invalidate(String key) {
        return redis.delete(key);
    }

    /** Blocks until Redis has answered for all of them. */
    public void invalidateAll(List<String> keys) {
        keys.stream()
                .map(key -> invalidate(key).subscribeAsCompletionStage())
                .toList()
                .forEach(CompletableFuture::join);
    }

    private boolean isTimeToSample() {
        long now = System.nanoTime();
        long due = nextSample.get();
        return now - due >= 0 && nextSample.compareAndSet(due, now + sampleEveryNanos);
    }

    private Uni<Void> pause(long millis) {
        return UniHelper.toUni(vertx.timer(millis));
    }

    private final class Lookup<T> {
        private final String key;
        private final Class<T> type;
        private final CachePolicy policy;
        private final Supplier<T> load;

        Lookup(String key, Class<T> type, CachePolicy policy, Supplier<T> load) {
            this.key = key;
            this.type = type;
            this.policy = policy;
            this.load = load;
        }

        Uni<T> serve(StampedValue entry) {
            T value;
            try {
                value = json.readValue(entry.json(), type);
            } catch (JsonProcessingException writtenByAnotherRelease) {
                return invalidate(key).chain(this::miss);
            }
            boolean mayLag = !policy.staleFor().isZero();
            boolean stale = mayLag && entry.freshUntil() <= clock.millis();
            counts.count(key, stale ? CacheCounts.STALE : CacheCounts.HIT);
            if (stale) {
                inBackground(refresh(entry));
            } else if (!mayLag && isTimeToSample()) {
                inBackground(compare(entry, value));
            }
            return Uni.createFrom().item(value);
        }

        Uni<T> rebuild(long waitedMillis) {
            StampedValue lease = StampedValue.of(0, "");
            return redis.eval(READ_OR_LEASE, key, lease.stored(), LEASE_MILLIS)
                    .map(StampedValue::parse)
                    .chain(found -> {
                        if (lease.equals(found)) {
                            return miss().onFailure()
                                    .call(() -> drop(lease))
                                    .onCancellation()
                                    .call(() -> drop(lease))
                                    .call(value -> fill(lease, value));
                        } else if (found != null && !found.isLease()) {
                            return serve(found);
                        } else if (found == null
                                || waitedMillis >= policy.patience().toMillis()) {
                            return miss();
                        }
                        long millis = Math.max(SHORTEST_PAUSE_MILLIS, waitedMillis / 4);
                        return pause(millis).chain(() -> rebuild(waitedMillis + millis));
                    });
        }

        private Uni<T> miss() {
            counts.count(key, CacheCounts.MISS);
            return loaders.run(load);
        }

        /** The one caller that restamps a stale entry rebuilds it. To the others it looks fresh for a lease. */
        private Uni<?> refresh(StampedValue stale) {
            StampedValue lease = StampedValue.of(clock.millis() + LEASE_MILLIS, "");
            return redis.eval(RESTAMP, key, stale.stamp(), lease.stamp())
                    .onItem()
                    .ifNotNull()
                    .call(() -> loaders.run(load).call(value -> fill(lease, value)));
        }

        private Uni<?> compare(StampedValue entry, T cached) {
            return loaders.run(load).call(truth -> {
                // The text of an equal set may differ, and arrays are never equal.
                if (Objects.equals(truth, cached) || encode(truth).equals(entry.json())) {
                    return Uni.createFrom().voidItem().invoke(() -> counts.agreed.inc());
                }
                return pause(INVALIDATION_MILLIS)
                        .chain(() -> drop(entry))
                        .invoke(dropped -> (dropped == null ? counts.agreed : counts.drifted).inc());
            });
        }

        private Uni<?> fill(StampedValue lease, T value) {
            long life = policy.drawLifeMillis(value == null);
            if (life == 0) {
                return drop(lease);
            }
            StampedValue entry = StampedValue.of(clock.millis() + life, encode(value));
            return redis.eval(
                    FILL,
                    key,
                    lease.stamp(),
                    entry.stored(),
                    life + policy.staleFor().toMillis());
        }

        private Uni<?> drop(StampedValue entry) {
            return redis.eval(DROP, key, entry.stamp());
        }

        private String encode(T value) {
            return Uncheck.get(() -> json.writeValueAsString(value));
        }

        private void inBackground(Uni<?> work) {
            work.subscribe().with(done -> {}, failure -> Log.debugf(failure, "%s was not reloaded", key));
        }
    }
}
