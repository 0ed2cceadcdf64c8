package onbai.people.account;

import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.regex.Pattern;
import onbai.platform.ratelimit.DailyStorage;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Counts every write of an account against its {@link DailyStorage}, so that a new route is bounded from the start. */
@Singleton
record CountWrites(Caller caller, DailyStorage storage) {
    private static final Set<HttpMethod> WRITES = Set.of(HttpMethod.POST, HttpMethod.PUT);

    /** Whoever's stolen session has filled the day must still be able to end it. */
    private static final String SIGNING_IN_AND_OUT =
            "/(sign-|password|account/(password|sessions|delete)|api/v1/(session|accounts)).*|/account/tokens/.*/revoke";

    /** A draft replaces the one before it, and a preview is not kept. */
    private static final String ADDING_NOTHING = "/(exercises|written)/.*/draft|/markdown";

    private static final Pattern FREE = Pattern.compile(SIGNING_IN_AND_OUT + "|" + ADDING_NOTHING);

    @ServerRequestFilter(nonBlocking = true, priority = 3)
    Uni<Void> count(RoutingContext context) {
        if (!WRITES.contains(context.request().method())
                || !caller.presentedSession()
                || FREE.matcher(context.normalizedPath()).matches()) {
            return Uni.createFrom().voidItem();
        }
        long bytes = DailyStorage.ROW_BYTES + Math.max(0L, context.body().length());
        return caller.find()
                .chain(viewer -> viewer.map(sender -> storage.check(Long.toString(sender.id()), bytes))
                        .orElseGet(Uni.createFrom()::voidItem));
    }
}
