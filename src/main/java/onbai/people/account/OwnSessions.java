package onbai.people.account;

import com.google.common.hash.HashCode;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import onbai.people.credential.Revocations;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import org.jspecify.annotations.Nullable;

/** Lists a person's sessions and ends those on other devices. Every method blocks. */
@Singleton
public class OwnSessions {
    private static final Limit BY_ACCOUNT = new Limit("end-session", 120, Duration.ofMinutes(10));

    /** {@code id} is the hash of the token, which signs nobody in. */
    public record Listed(String id, String device, boolean current, Instant createdAt, Instant seenAt, Instant now) {

        public Duration age() {
            return Duration.between(createdAt, now);
        }

        public Duration idle() {
            return Duration.between(seenAt, now);
        }
    }

    private final Sql sql;
    private final Revocations revocations;
    private final RateLimiter limiter;
    private final Clock clock;

    OwnSessions(Sql sql, Revocations revocations, RateLimiter limiter, Clock clock) {
        this.sql = sql;
        this.revocations = revocations;
        this.limiter = limiter;
        this.clock = clock;
    }

    public List<Listed> list(Viewer viewer, HashCode current) {
        Instant now = clock.instant();
        return sql.query("""
                select encode(token_hash, 'hex') as id, device, token_hash = :current as current, created_at, seen_at,
                       :now::timestamptz as now
                from session where account_id = :account and script is null and created_at > :oldest and seen_at > :idlest
                order by current desc, seen_at desc""")
                .bind("current", current.asBytes())
                .bind("now", now)
                .bind("account", viewer.id())
                .bind("oldest", now.minus(Sessions.ABSOLUTE_LIFE))
                .bind("idlest", now.minus(Sessions.IDLE_LIFE))
                .mapTo(Listed.class)
                .list();
    }

    /** Ends the session with this id, or with none every other sign-in.  */
    public void end(Viewer viewer, HashCode current, @Nullable String id) {
        limiter.require(BY_ACCOUNT, Long.toString(viewer.id()));
        sql.useTransaction(() -> {
            int ended = sql.update("""
                    delete from session
                    where account_id = :account and token_hash <> :current
                      and coalesce(encode(token_hash, 'hex') = :id, script is null)""")
                    .bind("account", viewer.id())
                    .bind("current", current.asBytes())
                    .bind("id", id)
                    .execute();
            if (ended > 0) {
                revocations.raise(viewer.id());
            }
        });
        revocations.waitOutLease();
    }
}
