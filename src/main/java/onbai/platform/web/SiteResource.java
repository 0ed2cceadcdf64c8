package onbai.platform.web;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes that every page's frame refers to. */
@Path("/")
public class SiteResource {
    private static final Duration LANGUAGE_KEPT = Duration.ofDays(365);

    /** During a rolling upgrade a page may name another release's fingerprint: it is served, but not kept. */
    @GET
    @Path("assets/{fingerprint}/{path:.+}")
    public Response asset(String fingerprint, String path, HttpServerRequest request) {
        String caching = fingerprint.equals(Assets.FINGERPRINT) ? Prepared.FOREVER : Prepared.REVALIDATE;
        return Assets.find(path).orElseThrow(Refusal::notFound).respond(request, caching);
    }

    /** A service worker acts only for the addresses beside its own and below. */
    @GET
    @Path("service-worker.js")
    public Response serviceWorker(HttpServerRequest request) {
        return Assets.find("offline/worker.js").orElseThrow().respond(request, Prepared.REVALIDATE);
    }

    @GET
    @Path("language/{tag}")
    public Response chooseLanguage(String tag, @RestQuery @Nullable String next, HttpServerRequest request) {
        request.response()
                .addCookie(Cookie.cookie(Language.COOKIE, Language.ofTag(tag).tag())
                        .setPath("/")
                        .setSameSite(CookieSameSite.LAX)
                        .setMaxAge(LANGUAGE_KEPT.toSeconds()));
        return LocalPath.redirect(LocalPath.orHome(next));
    }
}
