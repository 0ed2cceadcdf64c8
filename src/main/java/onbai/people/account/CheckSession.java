package onbai.people.account;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.hash.HashCode;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import onbai.people.credential.Revocations;
import onbai.people.credential.Tokens;
import onbai.platform.cache.CacheCounts;
import onbai.platform.cache.RedisLink;
import onbai.platform.cache.Workers;
import org.jspecify.annotations.Nullable;

/** Turns a token into a viewer: by one Redis read if the copy there may be trusted, else by one SQL statement. */
@Singleton
record CheckSession(
        Tokens tokens,
        Sessions sessions,
        Revocations revocations,
        RedisLink redis,
        CacheCounts counts,
        ObjectMapper json,
        Clock clock,
        Workers readers) {
    private static final long SHORTEST_COPY_MILLIS = Duration.ofMinutes(4).toMillis();
    private static final long LONGEST_COPY_MILLIS = Duration.ofMinutes(5).toMillis();

    /** With no viewer it marks a session as over. {@code until} is in epoch milliseconds. */
    record Copy(@Nullable Viewer viewer, long counter, long until) {}

    @Inject
    CheckSession(
            Tokens tokens,
            Sessions sessions,
            Revocations revocations,
            RedisLink redis,
            CacheCounts counts,
            ObjectMapper json,
            Clock clock,
            Vertx vertx) {
        this(tokens, sessions, revocations, redis, counts, json, clock, new Workers(vertx, "session-load", 8, 1_000));
    }

    /** Fails if PostgreSQL is needed and down: not knowing is never "signed out". */
    Uni<Optional<Viewer>> run(String token) {
        if (!tokens.isSession(token)) {
            return Uni.createFrom().item(Optional.empty());
        }
        HashCode hash = Tokens.hash(token);
        String key = key(hash);
        return redis.get(key).chain(stored -> {
            Copy copy = stored == null ? null : decode(stored);
            if (copy != null && isTrusted(copy)) {
                counts.count(key, CacheCounts.HIT);
                return Uni.createFrom().item(Optional.ofNullable(copy.viewer()));
            }
            counts.count(key, CacheCounts.MISS);
            return reload(hash);
        });
    }

    static String key(HashCode tokenHash) {
        return "session:" + tokenHash;
    }

    private boolean isTrusted(Copy copy) {
        Viewer viewer = copy.viewer();
        return clock.millis() < copy.until() && (viewer == null || revocations.isCurrent(viewer.id(), copy.counter()));
    }

    private Uni<Optional<Viewer>> reload(HashCode hash) {
        long life = ThreadLocalRandom.current().nextLong(SHORTEST_COPY_MILLIS, LONGEST_COPY_MILLIS);
        long until = clock.millis() + life;
        return readers.run(() -> sessions.touch(hash)
                        .map(live -> new Copy(
                                live.viewer(),
                                live.counter(),
                                Math.min(until, live.ends().toEpochMilli())))
                        .orElseGet(() -> new Copy(null, 0, until)))
                .call(copy -> redis.set(key(hash), json.valueToTree(copy).toString(), Duration.ofMillis(life)))
                .map(copy -> Optional.ofNullable(copy.viewer()));
    }

    private @Nullable Copy decode(String stored) {
        try {
            return json.readValue(stored, Copy.class);
        } catch (JsonProcessingException writtenByAnotherRelease) {
            return null;
        }
    }
}
