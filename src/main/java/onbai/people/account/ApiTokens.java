package onbai.people.account;

import com.google.common.hash.HashCode;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Tokens for scripts. Each is a named session with a longer life, so it is checked and ended like any other, and
 * {@link Caller} takes it only under {@code /api/}. Every method blocks.
 */
@Singleton
class ApiTokens {
    /** Part of what is hashed, so a token cannot shed it. */
    static final String PREFIX = "onbai_api_";

    static final Duration LIFE = Duration.ofDays(365);
    private static final int MOST_PER_ACCOUNT = 20;

    /** {@code idle} is null if it has never been used. */
    public record Listed(
            String id, String name, Duration left, @Nullable Duration idle) {}

    private final Database database;
    private final Tokens tokens;
    private final Clock clock;

    ApiTokens(Database database, Tokens tokens, Clock clock) {
        this.database = database;
        this.tokens = tokens;
        this.clock = clock;
    }

    /** {@code session} is the hash of the one that asks: a lock or a reset that ends it meanwhile leaves no token. */
    String create(Viewer owner, HashCode session, @Nullable String typedName) {
        String name = Fields.name(typedName);
        String token = PREFIX + tokens.create();
        Instant now = clock.instant();
        return database.inTransaction(() -> {
            database.list("select from account where id = ? for no key update", row -> true, owner.id());
            if (list(owner).size() >= MOST_PER_ACCOUNT) {
                throw new Refusal(409, "account.tokensTooMany", MOST_PER_ACCOUNT);
            }
            int made = database.update("""
                    insert into session (token_hash, account_id, script, created_at, seen_at)
                    select ?, account_id, ?, ?, ? from session where token_hash = ?""", Tokens.hash(token).asBytes(), name, now, Instant.EPOCH, session.asBytes());
            if (made == 0) {
                throw Refusal.signInFirst();
            }
            return token;
        });
    }

    List<Listed> list(Viewer owner) {
        Instant now = clock.instant();
        return database.list(
                """
                select encode(token_hash, 'hex') as id, script, created_at, seen_at from session
                where account_id = ? and script is not null and created_at > ? order by created_at desc""",
                row -> new Listed(
                        row.text("id"),
                        row.text("script"),
                        Duration.between(now, row.instant("created_at").plus(LIFE)),
                        row.instant("seen_at").equals(Instant.EPOCH)
                                ? null
                                : Duration.between(row.instant("seen_at"), now)),
                owner.id(),
                now.minus(LIFE));
    }
}
