package onbai.platform.web;

import io.vertx.core.http.HttpServerRequest;
import org.jspecify.annotations.Nullable;

/** A request that has a bearer token skips the cross-site check, so its cookies must never be used in its place. */
public final class Bearer {
    private static final String SCHEME = "Bearer ";

    private Bearer() {}

    public static @Nullable String token(HttpServerRequest request) {
        String header = request.getHeader("authorization");
        return header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                ? header.substring(SCHEME.length()).strip()
                : null;
    }
}
