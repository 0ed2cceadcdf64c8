package onbai.people.entrance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import io.quarkus.logging.Log;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import onbai.people.account.Caller;
import onbai.people.account.Cookies;
import onbai.people.account.Fields;
import onbai.people.credential.Tokens;
import onbai.platform.oidc.Identity;
import onbai.platform.oidc.Provider;
import onbai.platform.oidc.Registration;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The trip to the OpenID Connect provider and back. A cookie holds all of it, so any replica can take the return. */
@Path("/")
public class ProviderPages {
    private static final Limit BY_ADDRESS = new Limit("sso", 3_000, Duration.ofMinutes(10));
    private static final Pattern CODE = Pattern.compile("[!-~][ -~]*");
    private static final Pattern ERROR = Pattern.compile("[a-z_]{1,60}");

    private final Caller caller;
    private final RateLimiter limiter;
    private final Provider provider;
    private final Tokens tokens;
    private final SignInByProvider signIn;

    ProviderPages(Caller caller, RateLimiter limiter, Provider provider, Tokens tokens, SignInByProvider signIn) {
        this.caller = caller;
        this.limiter = limiter;
        this.provider = provider;
        this.tokens = tokens;
        this.signIn = signIn;
    }

    @GET
    @Path("sign-in/sso")
    public Response leave(@RestQuery @Nullable String next, @RestQuery @Nullable String zone) {
        limiter.require(BY_ADDRESS, caller.address());
        String secret = tokens.create();
        URI departure = provider.departure(trip(secret));
        String carried = String.join(" ", secret, Fields.zone(zone).orElse(""), LocalPath.orHome(next));
        Cookies.startTrip(caller.request(), LocalPath.parameter(carried));
        return Response.status(303).header("Location", departure.toString()).build();
    }

    @GET
    @Path(Registration.CALLBACK_PATH)
    public Response comeBack(
            @RestQuery @DefaultValue("") String state,
            @RestQuery @DefaultValue("") String code,
            @RestQuery @DefaultValue("") String error) {
        limiter.require(BY_ADDRESS, caller.address());
        HttpServerRequest request = caller.request();
        List<String> carried = carried(request);
        if (carried.size() != 3
                || !tokens.isOurs(carried.get(0))
                || !trip(carried.get(0)).state().equals(state)) {
            throw Refusal.invalid("sso.expired").leadingTo("/sign-in", "web.signIn");
        }
        Cookies.endTrip(request);
        String next = LocalPath.orHome(carried.get(2));
        try {
            Identity person = provider.identify(trip(carried.get(0)), granted(code, error));
            Cookies.signIn(request, signIn.run(person, caller.origin(carried.get(1)), next));
            return LocalPath.redirect(next);
        } catch (Refusal refusal) {
            throw refusal.leadingTo("/sign-in?next=" + LocalPath.parameter(next), "web.signIn");
        }
    }

    /** An error other than the person's or the school's "no" means that the site's registration is wrong. */
    private static String granted(String code, String error) {
        if (CODE.matcher(code).matches()) {
            return code;
        } else if (ERROR.matcher(error).matches() && !error.equals("access_denied")) {
            Log.warnf("Single sign-on failed: the provider answered %s", error);
            throw new Refusal(502, "sso.failed");
        }
        throw new Refusal(403, "sso.declined");
    }

    private Provider.Trip trip(String secret) {
        return new Provider.Trip(
                tokens.signature("state of " + secret), tokens.signature("nonce of " + secret), secret);
    }

    /** The secret, the time zone and the page to go on to. */
    private static List<String> carried(HttpServerRequest request) {
        try {
            return Splitter.on(' ')
                    .splitToList(URLDecoder.decode(Strings.nullToEmpty(Cookies.read(request, Cookies.TRIP)), UTF_8));
        } catch (IllegalArgumentException damaged) {
            return List.of();
        }
    }
}
