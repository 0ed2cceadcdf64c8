package onbai.people.account;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import onbai.people.credential.Tokens;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;

/** The links that set a password or confirm an address. Only their hashes are stored. Every method blocks. */
@Singleton
public record Links(Sql sql, Tokens tokens, Clock clock) {

    public enum Purpose {
        RESET("/password/", Duration.ofHours(1)),
        /** As RESET, for an account that has no password yet or a link that an admin hands out. */
        WELCOME("/password/", Duration.ofDays(3)),
        CONFIRM("/confirm/", Duration.ofDays(3));

        private final String path;
        private final Duration life;

        Purpose(String path, Duration life) {
            this.path = path;
            this.life = life;
        }
    }

    private static final String OPEN = "token_hash = :hash and (purpose = 'CONFIRM') = :confirms and expires_at > :now";

    /** Returns the path. Earlier links stay good, so that a stranger's request cannot spoil the owner's. */
    String issue(long account, Purpose purpose) {
        String token = tokens.create();
        sql.update("""
                insert into account_link (token_hash, account_id, purpose, expires_at)
                values (:hash, :account, :purpose, :expires)""")
                .bindMap(Map.of("hash", Tokens.hash(token).asBytes(), "account", account, "purpose", purpose))
                .bind("expires", clock.instant().plus(purpose.life))
                .execute();
        return purpose.path + token;
    }

    /** The link's account. */
    long open(String token, Purpose purpose) {
        return account("select account_id from account_link where " + OPEN, token, purpose);
    }

    /** As {@link #open}, but once. */
    long spend(String token, Purpose purpose) {
        return account("delete from account_link where " + OPEN + " returning account_id", token, purpose);
    }

    private long account(String statement, String token, Purpose purpose) {
        boolean confirms = purpose == Purpose.CONFIRM;
        return sql.query(statement)
                .bindMap(Map.of("hash", Tokens.hash(token).asBytes(), "confirms", confirms, "now", clock.instant()))
                .mapTo(Long.class)
                .findOne()
                .orElseThrow(() -> new Refusal(404, "mail.linkSpent")
                        .leadingTo(confirms ? "/account" : "/password", "mail.newLink"));
    }
}
