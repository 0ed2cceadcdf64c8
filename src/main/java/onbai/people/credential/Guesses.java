package onbai.people.credential;

import jakarta.inject.Singleton;
import java.time.Duration;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Slows password guessing. Only the source of wrong guesses is ever refused, never the account, so a stranger cannot
 * lock its owner out. An email with no account is counted like any other.
 */
@Singleton
public record Guesses(RateLimiter limiter) {
    private static final Limit BY_SOURCE = new Limit("guess", 10, Duration.ofMinutes(5));

    /** Past this, guesses come from many sources, and each of them gets the next limit as well. */
    private static final Limit BEFORE_ALARM = new Limit("guess-alarm", 50, Duration.ofHours(1));

    private static final Limit BY_SOURCE_IN_ALARM = new Limit("guess-in-alarm", 3, Duration.ofHours(1));

    /** Blocks. The guess is counted before it is tried, so that guesses sent together gain nothing. */
    public boolean isRight(String password, @Nullable String hash, String email, String source) {
        String target = Tokens.hash(email).toString();
        String pair = target + ":" + source;
        limiter.require(BY_SOURCE, pair);
        try {
            limiter.require(BEFORE_ALARM, target);
        } catch (Refusal alarm) {
            limiter.require(BY_SOURCE_IN_ALARM, pair);
        }
        boolean right = Passwords.matches(password, hash);
        if (right) {
            limiter.reset(BY_SOURCE, pair);
            limiter.reset(BY_SOURCE_IN_ALARM, pair);
        }
        return right;
    }
}
