package onbai.people.account;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import onbai.people.credential.Passwords;
import onbai.people.credential.Revocations;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Sets a new password and ends every session of the account. The browser that asked gets a new one. */
@Singleton
public record ChangePassword(
        RateLimiter limiter, Passwords passwords, Sql sql, Sessions sessions, Revocations revocations, SignIn signIn) {
    private static final Limit BY_ACCOUNT = new Limit("change-password", 10, Duration.ofMinutes(15));

    /** For a route on the event loop. A request that is faulty or over its limit takes no place in the queue. */
    public Uni<SignedIn> inTurn(
            Viewer viewer, @Nullable String typedCurrent, @Nullable String typedNew, Origin origin) {
        String chosen = Fields.newPassword(typedNew);
        return limiter.check(BY_ACCOUNT, Long.toString(viewer.id()))
                .chain(() -> passwords.inTurn(() -> run(viewer, Fields.password(typedCurrent), chosen, origin)));
    }

    SignedIn run(Viewer viewer, String current, String chosen, Origin origin) {
        String oldHash = Account.of(viewer).passwordHash;
        if (!Passwords.matches(current, oldHash)) {
            throw wrongCurrent();
        }
        var hashes = Map.<String, Object>of(
                "id", viewer.id(), "old", requireNonNull(oldHash), "chosen", passwords.hash(chosen));
        SignedIn session = sql.inTransaction(() -> {
            if (Account.update("passwordHash = :chosen where id = :id and passwordHash = :old", hashes) == 0) {
                throw wrongCurrent();
            }
            sessions.endAll(viewer.id());
            return signIn.as(Account.of(viewer), origin);
        });
        revocations.waitOutLease();
        return session;
    }

    private static Refusal wrongCurrent() {
        return Refusal.invalid("account.currentWrong");
    }
}
