package onbai.people.account;

import com.google.common.hash.HashCode;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.people.credential.Revocations;
import onbai.people.credential.Tokens;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A person's own sign-ins and API tokens. A token is a named session with a longer life, so it is checked and ended
 * like any other, and {@link Caller} takes it only under {@code /api/}. Every method blocks.
 */
@Singleton
public record OwnSessions(
        Sql sql, Sessions sessions, Tokens tokens, Revocations revocations, RateLimiter limiter, Clock clock) {
    private static final Limit BY_ACCOUNT = new Limit("end-session", 120, Duration.ofMinutes(10));
    private static final int MOST_API_TOKENS = 20;

    /** {@code id} is the hash of the token, which signs nobody in. A sign-in is named after its device. */
    public record Listed(String id, String name, boolean current, Instant createdAt, Instant seenAt, Instant now) {

        public Duration age() {
            return Duration.between(createdAt, now);
        }

        /** Null for an API token that has never been used. */
        public @Nullable Duration idle() {
            return seenAt.equals(Instant.EPOCH) ? null : Duration.between(seenAt, now);
        }

        /** For an API token. */
        public Duration left() {
            return Sessions.API_TOKEN_LIFE.minus(age());
        }
    }

    public List<Listed> signIns(Viewer viewer, HashCode current) {
        return list(viewer, current.asBytes(), false);
    }

    public List<Listed> apiTokens(Viewer viewer) {
        return list(viewer, new byte[0], true);
    }

    /** {@code session} is the hash of the one that asks: a lock or a reset that ends it meanwhile leaves no token. */
    public String createApiToken(Viewer owner, HashCode session, @Nullable String typedName) {
        String name = Fields.name(typedName);
        String token = Tokens.API_PREFIX + tokens.create();
        return sql.inTransaction(() -> {
            Account.findById(owner.id(), LockModeType.PESSIMISTIC_WRITE);
            if (apiTokens(owner).size() >= MOST_API_TOKENS) {
                throw new Refusal(409, "account.tokensTooMany", MOST_API_TOKENS);
            }
            int made = sql.update("""
                    insert into session (token_hash, account_id, script, created_at, seen_at)
                    select :hash, account_id, :name, :now, 'epoch' from session where token_hash = :session""")
                    .bind("hash", Tokens.hash(token).asBytes())
                    .bindMap(Map.of("name", name, "now", clock.instant(), "session", session.asBytes()))
                    .execute();
            if (made == 0) {
                throw Refusal.signInFirst();
            }
            return token;
        });
    }

    /** Ends the session with this id, or with none every other sign-in. */
    public void end(Viewer viewer, HashCode current, @Nullable String id) {
        limiter.require(BY_ACCOUNT, Long.toString(viewer.id()));
        sql.useTransaction(() -> {
            int ended = sql.update("""
                    delete from session
                    where account_id = :account and token_hash <> :current
                      and coalesce(encode(token_hash, 'hex') = :id, script is null)""")
                    .bindMap(Map.of("account", viewer.id(), "current", current.asBytes()))
                    .bind("id", id)
                    .execute();
            if (ended > 0) {
                revocations.raise(viewer.id());
            }
        });
        revocations.waitOutLease();
    }

    private List<Listed> list(Viewer viewer, byte[] current, boolean scripts) {
        return sessions.query("""
                select encode(token_hash, 'hex') as id, coalesce(script, device) as name, created_at, seen_at,
                       token_hash = :current as current, :now::timestamptz as now
                from session where account_id = :account and (script is not null) = :scripts and %s
                order by current desc, case when script is null then seen_at else created_at end desc""")
                .bindMap(Map.of("current", current, "account", viewer.id(), "scripts", scripts))
                .mapTo(Listed.class)
                .list();
    }
}
