package onbai.platform.cache;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.vertx.UniHelper;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Cache-aside in Redis. Whoever misses leaves a lease under the key, and may store what it loaded only if that lease is
 * still there. So a load that raced with a write is never kept, and one replica rebuilds a key while the others wait.
 */
@Singleton
public class Cache {
    /** A lease and the longest life add up to under a minute, which bounds the lag after a lost invalidation. */
    private static final long LEASE_MILLIS = 5_000;

    private static final long SHORTEST_LIFE_MILLIS = 44_000;
    private static final long LONGEST_LIFE_MILLIS = 54_000;
    private static final Duration PAUSE_FOR_HOLDER = Duration.ofMillis(15);
    private static final int MOST_PAUSES = 12;

    /** No JSON text starts like this. */
    private static final String LEASE = "lease:";

    private static final String READ_OR_LEASE = """
            redis.call('set', KEYS[1], ARGV[1], 'nx', 'px', ARGV[2])
            return redis.call('get', KEYS[1])""";

    private static final String FILL = """
            if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('set', KEYS[1], ARGV[2], 'px', ARGV[3]) end""";

    private final RedisLink redis;
    private final ObjectMapper json;
    private final Vertx vertx;
    private final Workers loaders;

    Cache(RedisLink redis, ObjectMapper json, Vertx vertx) {
        this.redis = redis;
        this.json = json;
        this.vertx = vertx;
        this.loaders = new Workers(vertx, "cache-load", 8, 1_000);
    }

    /** The value travels as JSON. The load runs on a worker thread, outside the caller's transaction. */
    public <T> Uni<T> get(String key, Class<T> type, Supplier<T> blockingLoad) {
        var lookup = new Lookup<>(key, type, blockingLoad);
        return redis.get(key).chain(found -> isValue(found) ? lookup.decode(found) : lookup.rebuild(MOST_PAUSES));
    }

    /** Call it after the write has committed. It never fails. */
    public Uni<Void> invalidate(String key) {
        return redis.delete(key);
    }

    private static boolean isValue(@Nullable String found) {
        return found != null && !found.startsWith(LEASE);
    }

    private final class Lookup<T> {
        private final String key;
        private final Class<T> type;
        private final Supplier<T> load;

        Lookup(String key, Class<T> type, Supplier<T> load) {
            this.key = key;
            this.type = type;
            this.load = load;
        }

        Uni<T> decode(String value) {
            try {
                return Uni.createFrom().item(json.readValue(value, type));
            } catch (JsonProcessingException writtenByAnotherRelease) {
                return invalidate(key).chain(() -> loaders.run(load));
            }
        }

        Uni<T> rebuild(int pausesLeft) {
            String lease = LEASE + UUID.randomUUID();
            return redis.eval(READ_OR_LEASE, key, lease, LEASE_MILLIS).chain(found -> {
                if (isValue(found)) {
                    return decode(found);
                } else if (lease.equals(found)) {
                    return loaders.run(load)
                            .onFailure()
                            .call(() -> invalidate(key))
                            .onCancellation()
                            .call(() -> invalidate(key))
                            .call(value -> fill(lease, value));
                } else if (found == null || pausesLeft == 0) {
                    return loaders.run(load);
                }
                return UniHelper.toUni(vertx.timer(PAUSE_FOR_HOLDER.toMillis())).chain(() -> rebuild(pausesLeft - 1));
            });
        }

        private Uni<?> fill(String lease, T value) {
            long life = ThreadLocalRandom.current().nextLong(SHORTEST_LIFE_MILLIS, LONGEST_LIFE_MILLIS);
            try {
                return redis.eval(FILL, key, lease, json.writeValueAsString(value), life);
            } catch (JsonProcessingException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
