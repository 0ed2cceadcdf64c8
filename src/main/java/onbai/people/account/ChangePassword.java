package onbai.people.account;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import onbai.platform.database.Database;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Sets a new password and ends every session of the account. The browser that asked gets a new one. */
@Singleton
class ChangePassword {
    private static final Limit BY_ACCOUNT = new Limit("change-password", 10, Duration.ofMinutes(15));

    private final RateLimiter limiter;
    private final Passwords passwords;
    private final Database database;
    private final Sessions sessions;
    private final Revocations revocations;
    private final SignIn signIn;

    ChangePassword(
            RateLimiter limiter,
            Passwords passwords,
            Database database,
            Sessions sessions,
            Revocations revocations,
            SignIn signIn) {
        this.limiter = limiter;
        this.passwords = passwords;
        this.database = database;
        this.sessions = sessions;
        this.revocations = revocations;
        this.signIn = signIn;
    }

    Uni<SignedIn> run(Viewer viewer, @Nullable String typedCurrent, @Nullable String typedNew, Origin origin) {
        String current = Fields.password(typedCurrent);
        String chosen = Fields.newPassword(typedNew);
        return limiter.check(BY_ACCOUNT, Long.toString(viewer.id()))
                .chain(() -> passwords.inTurn(() -> change(viewer, current, chosen, origin)))
                .call(revocations::inForce);
    }

    private SignedIn change(Viewer viewer, String current, String chosen, Origin origin) {
        String oldHash = database.inTransaction(() -> Account.of(viewer)).passwordHash;
        if (!Passwords.matches(current, oldHash)) {
            throw wrongCurrent();
        }
        String newHash = Passwords.hash(chosen);
        return database.inTransaction(() -> {
            if (Account.update("passwordHash = ?1 where id = ?2 and passwordHash = ?3", newHash, viewer.id(), oldHash)
                    == 0) {
                throw wrongCurrent();
            }
            sessions.endAll(viewer.id());
            return signIn.as(Account.of(viewer), origin);
        });
    }

    private static Refusal wrongCurrent() {
        return Refusal.invalid("account.currentWrong");
    }
}
