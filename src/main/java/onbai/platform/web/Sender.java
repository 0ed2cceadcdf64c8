package onbai.platform.web;

import io.smallrye.config.SmallRyeConfig;
import io.vertx.core.http.HttpServerRequest;
import org.eclipse.microprofile.config.ConfigProvider;

/**
 * Where a request came from, behind the proxies of {@code ONBAI_TRUSTED_PROXIES}. Quarkus's own support would take the
 * first address in {@code X-Forwarded-For}, which the client chooses.
 */
public final class Sender {
    private static final Proxies TRUSTED = new Proxies(ConfigProvider.getConfig()
            .unwrap(SmallRyeConfig.class)
            .getConfigMapping(WebSettings.class)
            .trustedProxies()
            .orElse(""));

    private Sender() {}

    public static String address(HttpServerRequest request) {
        return TRUSTED.client(peer(request), request.headers().getAll("x-forwarded-for"));
    }

    /** {@code http} or {@code https}, as the browser sees it. */
    public static String scheme(HttpServerRequest request) {
        return "https".equalsIgnoreCase(request.getHeader("x-forwarded-proto")) && TRUSTED.include(peer(request))
                ? "https"
                : request.scheme();
    }

    private static String peer(HttpServerRequest request) {
        return request.remoteAddress().hostAddress();
    }
}
