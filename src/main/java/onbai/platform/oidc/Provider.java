package onbai.platform.oidc;

import com.google.common.base.Suppliers;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import onbai.platform.web.Refusal;
import onbai.platform.web.SiteUrl;

/** The site's provider, if it has one. Templates ask {@code inject:provider.name}. */
@Named
@ApplicationScoped
public class Provider {
    private static final Duration DISCOVERY_LIFE = Duration.ofHours(1);

    /** What ties the provider's reply to the browser that left for it. */
    public record Trip(String state, String nonce, String verifier) {}

    private final Optional<Registration> registration;

    /** Asked at the first sign-in, so a provider that is down does not stop the site from starting. */
    private final Supplier<CodeFlow> flow;

    @Inject
    Provider(SiteUrl site) {
        this(Registration.of(System.getenv(), site.configured()));
    }

    public Provider(Optional<Registration> registration) {
        this.registration = registration;
        flow = Suppliers.memoizeWithExpiration(
                () -> CodeFlow.discover(registration.orElseThrow(Refusal::notFound)), DISCOVERY_LIFE);
    }

    /** For the sign-in button. Empty on a site with no provider. */
    public String name() {
        return registration.map(Registration::name).orElse("");
    }

    /** Where to send the browser. Blocks. */
    public URI departure(Trip trip) {
        return flow.get().departure(trip);
    }

    /** Trades the code that the browser came back with. Blocks. */
    public Identity identify(Trip trip, String code) {
        return flow.get().identify(trip, code);
    }
}
