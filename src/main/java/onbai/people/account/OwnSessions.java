package onbai.people.account;

import com.google.common.hash.HashCode;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import onbai.platform.database.Database;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import org.jspecify.annotations.Nullable;

/** Lists a person's sessions and ends those on other devices. Every method blocks. */
@Singleton
class OwnSessions {
    private static final Limit BY_ACCOUNT = new Limit("end-session", 120, Duration.ofMinutes(10));

    /** {@code id} is the hash of the token, which signs nobody in. */
    public record Listed(String id, String device, boolean current, Duration age, Duration idle) {}

    private final Database database;
    private final Revocations revocations;
    private final RateLimiter limiter;
    private final Clock clock;

    OwnSessions(Database database, Revocations revocations, RateLimiter limiter, Clock clock) {
        this.database = database;
        this.revocations = revocations;
        this.limiter = limiter;
        this.clock = clock;
    }

    List<Listed> list(Viewer viewer, HashCode current) {
        Instant now = clock.instant();
        return database.list(
                """
                select encode(token_hash, 'hex') as id, device, token_hash = ? as current, created_at, seen_at
                from session where account_id = ? and script is null and created_at > ? and seen_at > ?
                order by current desc, seen_at desc""",
                row -> new Listed(
                        row.text("id"),
                        row.text("device"),
                        row.is("current"),
                        Duration.between(row.instant("created_at"), now),
                        Duration.between(row.instant("seen_at"), now)),
                current.asBytes(),
                viewer.id(),
                now.minus(Sessions.ABSOLUTE_LIFE),
                now.minus(Sessions.IDLE_LIFE));
    }

    /** Ends the session with this id, or with none every other sign-in. Completes once no replica accepts them. */
    Uni<Void> end(Viewer viewer, HashCode current, @Nullable String id) {
        limiter.require(BY_ACCOUNT, Long.toString(viewer.id()));
        database.inTransaction(() -> {
            int ended = database.update("""
                    delete from session
                    where account_id = ? and token_hash <> ?
                      and coalesce(encode(token_hash, 'hex') = ?, script is null)""", viewer.id(), current.asBytes(), id);
            if (ended > 0) {
                revocations.raise(viewer.id());
            }
            return ended;
        });
        return revocations.inForce();
    }
}
