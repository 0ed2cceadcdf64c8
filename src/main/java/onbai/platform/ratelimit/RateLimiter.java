package onbai.platform.ratelimit;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import io.quarkus.runtime.annotations.StaticInitSafe;
import io.smallrye.config.ConfigMapping;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ConcurrentMap;
import onbai.platform.cache.RedisLink;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Counts each use twice: in Redis, whose count decides, and in memory, whose count decides when Redis is silent. */
@Singleton
public class RateLimiter {
    private static final int MOST_WINDOWS_IN_MEMORY = 100_000;

    /** Takes the time, the window's length, the uses allowed and those made. Returns the milliseconds to wait, or 0. */
    private static final String COUNT = """
            local now = tonumber(ARGV[1])
            local ends = tonumber(redis.call('hget', KEYS[1], 'ends')) or 0
            if ends <= now then
              ends = now + ARGV[2]
              redis.call('hset', KEYS[1], 'ends', ends, 'uses', 0)
              redis.call('pexpire', KEYS[1], ARGV[2])
            end
            return redis.call('hincrby', KEYS[1], 'uses', ARGV[4]) > tonumber(ARGV[3]) and ends - now or 0""";

    /** {@code ends} is in epoch milliseconds. */
    private record Window(long ends, long uses, Duration length) {}

    @StaticInitSafe
    @ConfigMapping(prefix = "onbai")
    public interface Settings {
        /** Optional, since a default value does not stand in for a variable that is set and empty. */
        Optional<Double> limitsScale();
    }

    private final ConcurrentMap<String, Window> windows = Caffeine.newBuilder()
            .maximumSize(MOST_WINDOWS_IN_MEMORY)
            .expireAfter(Expiry.<String, Window>writing((key, window) -> window.length()))
            .executor(Runnable::run)
            .<String, Window>build()
            .asMap();

    private final RedisLink redis;
    private final Clock clock;
    private final double scale;

    @Inject
    RateLimiter(RedisLink redis, Clock clock, Settings settings) {
        this(redis, clock, settings.limitsScale().orElse(1.0));
    }

    RateLimiter(RedisLink redis, Clock clock, double scale) {
        if (!(scale > 0)) {
            throw new IllegalArgumentException("ONBAI_LIMITS_SCALE must be above 0, but is " + scale);
        }
        this.redis = redis;
        this.clock = clock;
        this.scale = scale;
    }

    /** Counts one use, and throws {@link Refusal#untilLater} if it is one too many. Blocks. */
    public void require(Limit limit, String subject) {
        require(limit, subject, 1);
    }

    public void require(Limit limit, String subject, long uses) {
        check(limit, subject, uses).await().indefinitely();
    }

    /** As {@link #require}, for the event loop. The use is counted when subscribed to. */
    public Uni<Void> check(Limit limit, String subject) {
        return check(limit, subject, 1);
    }

    Uni<Void> check(Limit limit, String subject, long uses) {
        String key = key(limit, subject);
        long now = clock.millis();
        long allowed = Math.max(1, Math.round(limit.count() * scale));
        return redis.eval(COUNT, key, now, limit.per().toMillis(), allowed, uses)
                .map(sharedWait -> {
                    Window own = windows.compute(key, (unused, window) -> used(window, limit, now, uses));
                    long ownWait = own.uses() > allowed ? own.ends() - now : 0;
                    long wait = sharedWait == null ? ownWait : Long.parseLong(sharedWait);
                    if (wait > 0) {
                        throw Refusal.untilLater(limit.message(), Duration.ofMillis(wait));
                    }
                    return null;
                });
    }

    /** Gives the subject its whole allowance back. Blocks. */
    public void reset(Limit limit, String subject) {
        String key = key(limit, subject);
        redis.delete(key).await().indefinitely();
        windows.remove(key);
    }

    private static Window used(@Nullable Window window, Limit limit, long now, long uses) {
        return window == null || window.ends() <= now
                ? new Window(now + limit.per().toMillis(), uses, limit.per())
                : new Window(window.ends(), window.uses() + uses, limit.per());
    }

    private static String key(Limit limit, String subject) {
        return "limit:" + limit.name() + ":" + subject;
    }
}
