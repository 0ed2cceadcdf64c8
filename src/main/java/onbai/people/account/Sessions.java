package onbai.people.account;

import com.google.common.hash.HashCode;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import onbai.platform.database.Database;
import onbai.platform.database.Row;

/** The sessions in PostgreSQL, which are the truth. Every method blocks. */
@Singleton
class Sessions {
    static final Duration IDLE_LIFE = Duration.ofDays(30);
    static final Duration ABSOLUTE_LIFE = Duration.ofDays(90);

    /** While Redis is down every request comes here, and must not cost a write each. */
    private static final Duration SLIDE_STEP = Duration.ofMinutes(1);

    private static final int MOST_PER_ACCOUNT = 100;

    /** {@code counter} is the account's revocation counter, from the same snapshot as the rest. */
    record Live(Viewer viewer, long counter, Instant ends) {}

    private final Database database;
    private final Tokens tokens;
    private final Revocations revocations;
    private final Clock clock;

    Sessions(Database database, Tokens tokens, Revocations revocations, Clock clock) {
        this.database = database;
        this.tokens = tokens;
        this.revocations = revocations;
        this.clock = clock;
    }

    /** Returns the token. The row lock keeps a sign-in with the old password from outliving a change or a lock. */
    String start(Account account, String device) {
        String token = tokens.create();
        Instant now = clock.instant();
        return database.inTransaction(() -> {
            int started = database.update(
                    """
                    insert into session (token_hash, account_id, device, created_at, seen_at)
                    select ?, id, ?, ?, ? from account
                    where id = ? and password_hash is not distinct from ? and not locked for share
                    """, Tokens.hash(token).asBytes(), device, now, now, account.id, account.passwordHash);
            if (started == 0) {
                throw SignIn.wrongCredentials();
            }
            dropSurplus(account.id, now);
            return token;
        });
    }

    /** Finds the session and slides its idle timeout. */
    Optional<Live> touch(HashCode tokenHash) {
        Instant now = clock.instant();
        return database.first(
                """
                with live as (
                    select s.token_hash, s.created_at, s.script, a.id, a.email, a.name, a.admin, a.zone, r.counter
                    from session s
                    join account a on a.id = s.account_id
                    join revocation r on r.slot = a.id % ?
                    where s.token_hash = ?
                      and case when s.script is null then s.created_at > ? and s.seen_at > ? else s.created_at > ? end
                ), slid as (
                    update session s set seen_at = ? from live where s.token_hash = live.token_hash and s.seen_at < ?
                )
                select * from live
                """,
                Sessions::live,
                Revocations.SLOTS,
                tokenHash.asBytes(),
                now.minus(ABSOLUTE_LIFE),
                now.minus(IDLE_LIFE),
                now.minus(ApiTokens.LIFE),
                now,
                now.minus(SLIDE_STEP));
    }

    /** Not to be acknowledged before {@link Revocations#inForce}. */
    void end(String token) {
        database.inTransaction(() -> {
            Optional<Long> owner = database.first(
                    "delete from session where token_hash = ? returning account_id",
                    row -> row.asLong("account_id"),
                    Tokens.hash(token).asBytes());
            owner.ifPresent(revocations::raise);
            return owner;
        });
    }

    /**
     * API tokens and password links go too. Needs a transaction, and is not to be acknowledged before
     * {@link Revocations#inForce}.
     */
    void endAll(long accountId) {
        database.update("delete from session where account_id = ?", accountId);
        database.update("delete from account_link where account_id = ? and purpose <> 'CONFIRM'", accountId);
        revocations.raise(accountId);
    }

    /** Keeps the table from growing: expired sessions go, and past the cap those unused for longest. */
    private void dropSurplus(long accountId, Instant now) {
        int dropped = database.update(
                """
                delete from session where account_id = ? and script is null and token_hash not in (
                    select token_hash from session
                    where account_id = ? and script is null and created_at > ? and seen_at > ?
                    order by seen_at desc limit ?)
                """, accountId, accountId, now.minus(ABSOLUTE_LIFE), now.minus(IDLE_LIFE), MOST_PER_ACCOUNT);
        if (dropped > 0) {
            revocations.raise(accountId);
        }
    }

    private static Live live(Row row) throws SQLException {
        Viewer viewer = Viewer.of(
                row.asLong("id"),
                row.text("email"),
                row.text("name"),
                row.is("admin"),
                row.valueOrNull("zone", String.class));
        Duration life = row.valueOrNull("script", String.class) == null ? ABSOLUTE_LIFE : ApiTokens.LIFE;
        return new Live(viewer, row.asLong("counter"), row.instant("created_at").plus(life));
    }
}
