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
public record AccountLinks(Sql sql, Tokens tokens, Clock clock) {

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

    /** An account's address, and the page that its owner was heading for when they asked for the link. */
    public record Heading(String email, String next) {}

    /** Returns the path. Earlier links stay good, so that a stranger's request cannot spoil the owner's. */
    String issue(long account, Purpose purpose, String next) {
        String token = tokens.create();
        sql.update("""
                insert into account_link (token_hash, account_id, purpose, expires_at, next)
                values (:hash, :account, :purpose, :expires, :next)""")
                .bindMap(Map.of("hash", Tokens.hash(token).asBytes(), "account", account, "purpose", purpose))
                .bindMap(Map.of("expires", clock.instant().plus(purpose.life), "next", next))
                .execute();
        return purpose.path + token;
    }

    /** The link's account. */
    long open(String token, Purpose purpose) {
        return find("select account_id from account_link where " + OPEN, token, purpose, Long.class);
    }

    Heading heading(String token, Purpose purpose) {
        return find(
                "select email, next from account_link join account on id = account_id where " + OPEN,
                token,
                purpose,
                Heading.class);
    }

    /** As {@link #open}, but once. */
    long spend(String token, Purpose purpose) {
        return find("delete from account_link where " + OPEN + " returning account_id", token, purpose, Long.class);
    }

    void dropAll(long account) {
        sql.update("delete from account_link where account_id = :account")
                .bind("account", account)
                .execute();
    }

    private <T> T find(String statement, String token, Purpose purpose, Class<T> type) {
        boolean confirms = purpose == Purpose.CONFIRM;
        return sql.query(statement)
                .bindMap(Map.of("hash", Tokens.hash(token).asBytes(), "confirms", confirms, "now", clock.instant()))
                .mapTo(type)
                .findOne()
                .orElseThrow(() -> new Refusal(404, "mail.linkSpent")
                        .leadingTo(confirms ? "/account" : "/password", "mail.newLink"));
    }
}
