package onbai.platform.oidc;

import static com.google.common.base.Preconditions.checkArgument;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import onbai.platform.mail.Domains;

/**
 * The site as it is registered with its provider.
 *
 * @param trustedDomains whose addresses count as verified where the provider does not say
 */
public record Registration(
        String issuer, String clientId, String clientSecret, String name, Set<String> trustedDomains, URI callback) {
    public static final String CALLBACK_PATH = "/sign-in/sso/callback";

    /** Without TLS anyone on the way could stand in for the provider. */
    private static final Pattern ISSUER =
            Pattern.compile("(https://[a-zA-Z0-9.-]+|http://(localhost|127\\.0\\.0\\.1))(:\\d{1,5})?(/[\\w./~-]*)?");

    /** Nothing if no provider is set. A bad setting throws, with its name and what is allowed. */
    public static Optional<Registration> of(Map<String, String> environment, Optional<String> site) {
        UnaryOperator<String> setting =
                name -> environment.getOrDefault("ONBAI_OIDC_" + name, "").strip();
        String issuer = setting.apply("ISSUER");
        String id = setting.apply("CLIENT_ID");
        String secret = setting.apply("CLIENT_SECRET");
        if ((issuer + id + secret).isEmpty()) {
            return Optional.empty();
        }
        checkArgument(
                ISSUER.matcher(issuer).matches(),
                "ONBAI_OIDC_ISSUER must look like https://id.example.org/realms/school, with http only for localhost.");
        checkArgument(!id.isEmpty(), "ONBAI_OIDC_CLIENT_ID must be the id that the provider gave this site.");
        checkArgument(
                !secret.isEmpty(), "ONBAI_OIDC_CLIENT_SECRET must be the secret that the provider gave this site.");
        checkArgument(site.isPresent(), "ONBAI_OIDC_ISSUER needs ONBAI_SITE_URL, such as https://learn.example.org.");
        List<String> domains = Domains.words(setting.apply("TRUSTED_DOMAINS"));
        checkArgument(
                domains.stream().allMatch(Domains::isValid),
                "ONBAI_OIDC_TRUSTED_DOMAINS must list domains, such as example.edu students.example.edu.");
        String name = setting.apply("NAME");
        return Optional.of(new Registration(
                issuer,
                id,
                secret,
                name.isEmpty() ? URI.create(issuer).getAuthority() : name,
                Set.copyOf(domains),
                URI.create(site.orElseThrow() + CALLBACK_PATH)));
    }

    /** Leaves out the secret. */
    @Override
    public String toString() {
        return clientId + " at " + issuer;
    }
}
