package onbai.learning.practice;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NameBinding;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.Duration;
import onbai.people.account.Caller;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Checks an answer's session and rate on the event loop, so that its worker thread never waits for Redis. */
@Singleton
public record AnswerLimit(Caller caller, RateLimiter limiter) {
    private static final Limit PER_STUDENT = new Limit("answer", 600, Duration.ofMinutes(1));
    /** A whole class may share one address. */
    private static final Limit PER_VISITOR_ADDRESS = new Limit("try", 6_000, Duration.ofMinutes(1));

    /** Marks a route that takes answers. */
    @NameBinding
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Applies {}

    @Applies
    @ServerRequestFilter(nonBlocking = true, priority = 2)
    Uni<Void> check() {
        return caller.find()
                .chain(viewer -> viewer.isPresent()
                        ? limiter.check(PER_STUDENT, Long.toString(viewer.get().id()))
                        : limiter.check(PER_VISITOR_ADDRESS, caller.address()));
    }
}
