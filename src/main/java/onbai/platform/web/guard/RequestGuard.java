package onbai.platform.web.guard;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Set;
import onbai.platform.web.Bearer;
import onbai.platform.web.ErrorReply;
import onbai.platform.web.Htmx;
import onbai.platform.web.Refusal;
import onbai.platform.web.Replica;
import onbai.platform.web.SiteUrl;

/** Runs before every route: sets the headers that all replies carry, and refuses writes from other sites. */
@Singleton
record RequestGuard(Replica replica, SiteUrl siteUrl) {
    private static final int BEFORE_OTHER_FILTERS = 1_000;

    private static final CharSequence REPLICA = HttpHeaders.createOptimized("X-Onbai-Replica");
    private static final CharSequence POLICY = HttpHeaders.createOptimized("Content-Security-Policy");
    private static final CharSequence TYPE_OPTIONS = HttpHeaders.createOptimized("X-Content-Type-Options");
    private static final CharSequence REFERRER = HttpHeaders.createOptimized("Referrer-Policy");

    /** Mermaid and KaTeX write inline styles; authors' own are removed on publishing. */
    private static final CharSequence OWN_CONTENT_ONLY = HttpHeaders.createOptimized(
            "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: https:; media-src 'self' https:; "
                    + "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'");

    private static final Set<HttpMethod> READS = Set.of(HttpMethod.GET, HttpMethod.HEAD, HttpMethod.OPTIONS);

    /** They neither read a cookie nor sign a browser in, so another site gains nothing by calling them. */
    private static final Set<String> COOKIELESS_POSTS =
            Set.of("/api/v1/accounts", "/api/v1/session", "/lti/login", "/lti/launch");

    void install(@Observes Filters filters) {
        filters.register(this::guard, BEFORE_OTHER_FILTERS);
    }

    private void guard(RoutingContext context) {
        HttpServerRequest request = context.request();
        context.response()
                .headers()
                .set(REPLICA, replica.name())
                .set(POLICY, OWN_CONTENT_ONLY)
                .set(TYPE_OPTIONS, "nosniff")
                .set(REFERRER, "same-origin");
        context.addHeadersEndHandler(unused -> {
            keepOutOfCachesByDefault(context.response().headers());
            Htmx.exposeRedirect(request);
        });
        if (!READS.contains(request.method()) && !isExempt(request) && isCrossSite(request)) {
            ErrorReply.send(context, new Refusal(403, "web.crossSite"));
        } else {
            context.next();
        }
    }

    private static void keepOutOfCachesByDefault(MultiMap headers) {
        if (!headers.contains(HttpHeaders.CACHE_CONTROL)) {
            headers.set(HttpHeaders.CACHE_CONTROL, "no-store");
        }
    }

    private static boolean isExempt(HttpServerRequest request) {
        return Bearer.token(request) != null
                || (request.method().equals(HttpMethod.POST) && COOKIELESS_POSTS.contains(request.path()));
    }

    /** Every browser sends one of the two headers with a write; a request with neither is a script's. */
    private boolean isCrossSite(HttpServerRequest request) {
        String site = request.getHeader("sec-fetch-site");
        if (site != null) {
            return !site.equals("same-origin") && !site.equals("none");
        }
        String origin = request.getHeader("origin");
        return origin != null && !origin.endsWith("://" + request.authority()) && !siteUrl.isOrigin(origin);
    }
}
