package onbai.people.account;

import com.google.common.hash.HashCode;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import onbai.people.credential.Revocations;
import onbai.people.credential.Tokens;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** The sessions in PostgreSQL, which are the truth. Every method blocks. */
@Singleton
public record Sessions(Sql sql, Tokens tokens, Revocations revocations, Event<AccessEnded> accessEnded, Clock clock) {
    static final Duration IDLE_LIFE = Duration.ofDays(30);
    static final Duration ABSOLUTE_LIFE = Duration.ofDays(90);
    static final Duration API_TOKEN_LIFE = Duration.ofDays(365);

    /** While Redis is down every request comes here, and must not cost a write each. */
    private static final Duration SLIDE_STEP = Duration.ofMinutes(1);

    private static final int MOST_PER_ACCOUNT = 100;

    private static final String UNEXPIRED = """
            case when script is null then created_at > :oldest and seen_at > :idlest else created_at > :oldestScript end""";

    /** {@code counter} is the account's revocation counter, from the same snapshot as the rest. */
    record Live(@Nested Viewer viewer, long counter, Instant createdAt, boolean script) {
        Instant ends() {
            return createdAt.plus(script ? API_TOKEN_LIFE : ABSOLUTE_LIFE);
        }
    }

    /** Returns the token. The row lock keeps a sign-in with the old password from outliving a change or a lock. */
    String start(Account account, String device) {
        String token = tokens.create();
        Instant now = clock.instant();
        return sql.inTransaction(() -> {
            int started = sql.update("""
                    insert into session (token_hash, account_id, device, created_at, seen_at)
                    select :hash, id, :device, :now, :now from account
                    where id = :account and password_hash is not distinct from :password and not locked for share""")
                    .bindMap(Map.of(
                            "hash", Tokens.hash(token).asBytes(), "device", device, "now", now, "account", account.id))
                    .bind("password", account.passwordHash)
                    .execute();
            if (started == 0) {
                throw SignIn.wrongCredentials();
            }
            dropSurplus(account.id, now);
            return token;
        });
    }

    /** Finds the session and slides its idle timeout. */
    Optional<Live> touch(HashCode tokenHash) {
        return query("""
                with live as (
                    select s.token_hash, s.created_at, s.script is not null as script,
                           a.id, a.email, a.name, a.admin, coalesce(a.zone, 'UTC') as zone, r.counter
                    from (select * from session where token_hash = :hash and %s) s
                    join account a on a.id = s.account_id
                    join revocation r on r.slot = mod(a.id, :slots)
                ), slid as (
                    update session s set seen_at = :now from live
                    where s.token_hash = live.token_hash and s.seen_at < :slideBefore
                )
                select * from live""")
                .bindMap(Map.of("slots", Revocations.SLOTS, "hash", tokenHash.asBytes()))
                .bind("slideBefore", clock.instant().minus(SLIDE_STEP))
                .mapTo(Live.class)
                .findOne();
    }

    /** A statement in which {@code %s} stands for "the session has not expired", and {@code :now} for the time. */
    Query query(String statement) {
        return sql.query(statement.formatted(UNEXPIRED)).bindMap(times(clock.instant()));
    }

    /** It waits even if the session is gone: the request that ended it may still be waiting. */
    public void signOut(@Nullable String token) {
        if (token != null && tokens.isSession(token)) {
            sql.useTransaction(() -> sql.query("delete from session where token_hash = :hash returning account_id")
                    .bind("hash", Tokens.hash(token).asBytes())
                    .mapTo(Long.class)
                    .findOne()
                    .ifPresent(revocations::raise));
            revocations.waitOutLease();
        }
    }

    /** Deletes the expired sessions and links of people who never came back. */
    public void forgetExpired(Instant now) {
        sql.update("""
                with links as (delete from account_link where expires_at < :now)
                delete from session where not %s""".formatted(UNEXPIRED)).bindMap(times(now)).execute();
    }

    /**
     * API tokens and password links go too. Needs a transaction, and is not to be acknowledged before
     * {@link Revocations#waitOutLease}.
     */
    void endAll(long accountId) {
        sql.update("delete from session where account_id = :account")
                .bind("account", accountId)
                .execute();
        sql.update("delete from account_link where account_id = :account and purpose <> 'CONFIRM'")
                .bind("account", accountId)
                .execute();
        revocations.raise(accountId);
    }

    /** As {@link #endAll}, with whatever other features have that opens the account. */
    void endAccess(long accountId) {
        endAll(accountId);
        accessEnded.fire(new AccessEnded(accountId));
    }

    /** Keeps the table from growing: expired sessions go, and past the cap those unused for longest. */
    private void dropSurplus(long accountId, Instant now) {
        int dropped = sql.update("""
                delete from session where account_id = :account and script is null and token_hash not in (
                    select token_hash from session
                    where account_id = :account and script is null and %s
                    order by seen_at desc limit :most)""".formatted(UNEXPIRED))
                .bindMap(times(now))
                .bindMap(Map.of("account", accountId, "most", MOST_PER_ACCOUNT))
                .execute();
        if (dropped > 0) {
            revocations.raise(accountId);
        }
    }

    private static Map<String, Instant> times(Instant now) {
        return Map.of(
                "now",
                now,
                "oldest",
                now.minus(ABSOLUTE_LIFE),
                "idlest",
                now.minus(IDLE_LIFE),
                "oldestScript",
                now.minus(API_TOKEN_LIFE));
    }
}
