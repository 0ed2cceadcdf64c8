package onbai.people.account;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import onbai.platform.database.Database;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Trades an email and a password for a session. */
@Singleton
class SignIn {
    private static final Limit BY_SOURCE = new Limit("sign-in", 1_500, Duration.ofMinutes(10));

    private final RateLimiter limiter;
    private final Passwords passwords;
    private final Guesses guesses;
    private final Sessions sessions;
    private final Revocations revocations;
    private final Tokens tokens;
    private final Database database;

    SignIn(
            RateLimiter limiter,
            Passwords passwords,
            Guesses guesses,
            Sessions sessions,
            Revocations revocations,
            Tokens tokens,
            Database database) {
        this.limiter = limiter;
        this.passwords = passwords;
        this.guesses = guesses;
        this.sessions = sessions;
        this.revocations = revocations;
        this.tokens = tokens;
        this.database = database;
    }

    static Refusal wrongCredentials() {
        return new Refusal(401, "account.wrongCredentials");
    }

    Uni<SignedIn> run(@Nullable String typedEmail, @Nullable String typedPassword, Origin origin) {
        String email = Fields.email(typedEmail);
        String password = Fields.password(typedPassword);
        String source = source(email, origin);
        return limiter.check(BY_SOURCE, source)
                .chain(() -> passwords.inTurn(() -> {
                    Account account = database.inTransaction(() -> Account.withEmail(email))
                            .orElse(null);
                    String hash = account == null ? null : account.passwordHash;
                    if (!guesses.isRight(password, hash, email, source) || account == null) {
                        throw wrongCredentials();
                    }
                    return as(account, origin);
                }));
    }

    /** For someone who has just shown that the account is theirs. Blocks. */
    SignedIn as(Account account, Origin origin) {
        if (account.locked) {
            throw new Refusal(403, "account.locked");
        } else if (account.zone == null) {
            Fields.zone(origin.zone()).ifPresent(zone -> adoptZone(account.id, zone));
        }
        return new SignedIn(sessions.start(account, origin.device()), tokens.signature(markedText(account.email)));
    }

    /** The owner's own browser is counted apart, so that a stranger behind the same address cannot use up its tries. */
    private String source(String email, Origin origin) {
        String mark = origin.browserMark();
        return mark != null && tokens.isSignature(mark, markedText(email))
                ? "known-" + origin.address()
                : origin.address();
    }

    private static String markedText(String email) {
        return "browser of " + email;
    }

    private void adoptZone(long accountId, String zone) {
        database.inTransaction(() -> {
            int changed = Account.update("zone = ?1 where id = ?2 and zone is null", zone, accountId);
            revocations.raise(accountId);
            return changed;
        });
    }
}
