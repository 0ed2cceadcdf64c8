package onbai.people.entrance;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.Function;
import onbai.people.account.Account;
import onbai.people.account.CreateAccount;
import onbai.people.account.NewAccount;
import onbai.people.account.Origin;
import onbai.people.credential.Passwords;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import org.jspecify.annotations.Nullable;

/** A visitor makes their own account. */
@Singleton
record SignUp(RateLimiter limiter, Passwords passwords, CreateAccount createAccount, SignUpRules rules) {
    private static final Limit BY_ADDRESS = new Limit("sign-up", 1_000, Duration.ofHours(1));

    /** For a route on the event loop. {@code then} runs in the same turn, and may block. */
    <T> Uni<T> inTurn(NewAccount fields, Origin origin, @Nullable String next, Function<Account, T> then) {
        return limiter.check(BY_ADDRESS, origin.address())
                .chain(() -> passwords.inTurn(() -> then.apply(run(fields, origin, next))));
    }

    /** {@code next} is where the visitor is heading. */
    Account run(NewAccount fields, Origin origin, @Nullable String next) {
        rules.admitUnverified(next);
        return createAccount.unconfirmed(fields, origin);
    }
}
