package onbai.people.account;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import java.time.Duration;
import onbai.platform.web.Bearer;
import onbai.platform.web.Htmx;
import onbai.platform.web.Sender;
import org.jspecify.annotations.Nullable;

/** The cookies that say who a browser is. */
public final class Cookies {
    public static final String SESSION = "onbai-session";

    /** Holds no secret. Scripts read it, so that even a page shared by everyone knows at once whom it is shown to. */
    static final String HINT = "onbai-signed-in";

    /** Shows that this browser once knew the account's password. It signs nobody in. */
    static final String KNOWN_BROWSER = "onbai-browser";

    /** Holds a sign-in that has left for the OpenID Connect provider, or for an LMS. */
    public static final String TRIP = "onbai-sso";

    private static final Duration TRIP_LIFE = Duration.ofMinutes(15);
    private static final Duration BROWSER_KNOWN_FOR = Duration.ofDays(365);

    private Cookies() {}

    public static @Nullable String read(HttpServerRequest request, String name) {
        Cookie cookie = request.getCookie(name);
        return cookie == null || cookie.getValue().isEmpty() ? null : cookie.getValue();
    }

    public static void signIn(HttpServerRequest request, SignedIn session) {
        write(request, SESSION, session.token(), Sessions.ABSOLUTE_LIFE);
        write(request, HINT, Htmx.member(session.account()), Sessions.ABSOLUTE_LIFE);
        write(request, KNOWN_BROWSER, session.browserMark(), BROWSER_KNOWN_FOR);
    }

    public static void signOut(HttpServerRequest request) {
        write(request, SESSION, "", Duration.ZERO);
        write(request, HINT, "", Duration.ZERO);
    }

    public static void startTrip(HttpServerRequest request, String value) {
        write(request, TRIP, value, TRIP_LIFE);
    }

    public static void endTrip(HttpServerRequest request) {
        write(request, TRIP, "", Duration.ZERO);
    }

    private static void write(HttpServerRequest request, String name, String value, Duration life) {
        if (Bearer.token(request) != null) {
            return; // It has skipped the cross-site check, so it may change no cookie.
        }
        request.response()
                .addCookie(Cookie.cookie(name, value)
                        .setPath("/")
                        .setMaxAge(life.toSeconds())
                        .setHttpOnly(!name.equals(HINT))
                        .setSameSite(CookieSameSite.LAX)
                        .setSecure(Sender.scheme(request).equals("https")));
    }
}
