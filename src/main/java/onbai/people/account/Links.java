package onbai.people.account;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;

/** The links that set a password or confirm an address. Only their hashes are stored. Every method blocks. */
@Singleton
class Links {

    enum Purpose {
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

    private static final String OPEN = "token_hash = ? and (purpose = 'CONFIRM') = ? and expires_at > ?";

    private final Database database;
    private final Tokens tokens;
    private final Clock clock;

    Links(Database database, Tokens tokens, Clock clock) {
        this.database = database;
        this.tokens = tokens;
        this.clock = clock;
    }

    /** Returns the path. Earlier links stay good, so that a stranger's request cannot spoil the owner's. */
    String issue(long account, Purpose purpose) {
        String token = tokens.create();
        database.update(
                "insert into account_link (token_hash, account_id, purpose, expires_at) values (?, ?, ?, ?)",
                Tokens.hash(token).asBytes(),
                account,
                purpose.name(),
                clock.instant().plus(purpose.life));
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

    private long account(String sql, String token, Purpose purpose) {
        boolean confirms = purpose == Purpose.CONFIRM;
        return database.first(
                        sql, row -> row.asLong("account_id"), Tokens.hash(token).asBytes(), confirms, clock.instant())
                .orElseThrow(() -> new Refusal(404, "mail.linkSpent")
                        .leadingTo(confirms ? "/account" : "/password", "mail.newLink"));
    }
}
