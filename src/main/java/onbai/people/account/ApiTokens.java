package onbai.people.account;

import com.google.common.hash.HashCode;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import onbai.people.credential.Tokens;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Tokens for scripts. Each is a named session with a longer life, so it is checked and ended like any other, and
 * {@link Caller} takes it only under {@code /api/}. Every method blocks.
 */
@Singleton
public class ApiTokens {

    static final Duration LIFE = Duration.ofDays(365);
    private static final int MOST_PER_ACCOUNT = 20;

    public record Listed(String id, String name, Instant createdAt, Instant seenAt, Instant now) {

        public Duration left() {
            return Duration.between(now, createdAt.plus(LIFE));
        }

        /** Null if it has never been used. */
        public @Nullable Duration idle() {
            return seenAt.equals(Instant.EPOCH) ? null : Duration.between(seenAt, now);
        }
    }

    private final Sql sql;
    private final Tokens tokens;
    private final Clock clock;

    ApiTokens(Sql sql, Tokens tokens, Clock clock) {
        this.sql = sql;
        this.tokens = tokens;
        this.clock = clock;
    }

    /** {@code session} is the hash of the one that asks: a lock or a reset that ends it meanwhile leaves no token. */
    public String create(Viewer owner, HashCode session, @Nullable String typedName) {
        String name = Fields.name(typedName);
        String token = Tokens.API_PREFIX + tokens.create();
        return sql.inTransaction(() -> {
            Account.findById(owner.id(), LockModeType.PESSIMISTIC_WRITE);
            if (list(owner).size() >= MOST_PER_ACCOUNT) {
                throw new Refusal(409, "account.tokensTooMany", MOST_PER_ACCOUNT);
            }
            int made = sql.update("""
                    insert into session (token_hash, account_id, script, created_at, seen_at)
                    select :hash, account_id, :name, :now, 'epoch' from session where token_hash = :session""")
                    .bind("hash", Tokens.hash(token).asBytes())
                    .bind("name", name)
                    .bind("now", clock.instant())
                    .bind("session", session.asBytes())
                    .execute();
            if (made == 0) {
                throw Refusal.signInFirst();
            }
            return token;
        });
    }

    public List<Listed> list(Viewer owner) {
        Instant now = clock.instant();
        return sql.query("""
                select encode(token_hash, 'hex') as id, script as name, created_at, seen_at, :now::timestamptz as now
                from session where account_id = :account and script is not null and created_at > :oldest
                order by created_at desc""")
                .bind("now", now)
                .bind("account", owner.id())
                .bind("oldest", now.minus(LIFE))
                .mapTo(Listed.class)
                .list();
    }
}
