package onbai.platform.web;

import io.vertx.core.http.HttpServerRequest;

/** Tells a request for a fragment from a request for a page. */
public final class Htmx {
    private Htmx() {}

    public static boolean sent(HttpServerRequest request) {
        return request.getHeader("hx-request") != null;
    }
}
