package onbai.platform.lti;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What an LMS has vouched for.
 *
 * @param target what the link was made to open; empty if nothing was picked
 * @param columnUrl the link's own column in the gradebook
 * @param picking set if a teacher has come to choose what to link
 * @param framers the origins whose pages may hold the site's in a frame
 */
public record Launch(
        long lms,
        String issuer,
        String deployment,
        Person person,
        Context context,
        String target,
        @Nullable String columnUrl,
        @Nullable Picking picking,
        List<String> framers) {

    /** A course of the LMS, with the services that it offers. */
    public record Context(
            String id,
            String title,
            @Nullable String membersUrl,
            @Nullable String columnsUrl) {}

    /** {@code data} goes back as it came. */
    public record Picking(
            String returnUrl, boolean several, @Nullable String data) {}

    /** From claims whose signature, audience and times have been checked. */
    static Launch of(Lms lms, JsonNode claims) {
        String deployment = required(claims, LtiClaims.CORE + "deployment_id");
        if (!lms.deployments().contains(deployment)) {
            throw new Refusal(400, "lms.otherDeployment", deployment);
        } else if (!LtiClaims.VERSION.equals(required(claims, LtiClaims.CORE + "version"))) {
            throw unsupported(LtiClaims.line(claims.path(LtiClaims.CORE + "version")));
        }
        String type = required(claims, LtiClaims.CORE + "message_type");
        Picking picking = switch (type) {
            case "LtiResourceLinkRequest" -> null;
            case "LtiDeepLinkingRequest" -> picking(claims.path(LtiClaims.DEEP_LINKING + "deep_linking_settings"));
            default -> throw unsupported(type);
        };
        return new Launch(
                lms.id(),
                lms.issuer(),
                deployment,
                Person.of(
                        claims,
                        required(claims, "sub"),
                        claims.path(LtiClaims.CORE + "lis").path("person_sourcedid"),
                        claims.path(LtiClaims.CORE + "roles")),
                context(claims),
                LtiClaims.line(claims.path(LtiClaims.CORE + "custom").path(LtiClaims.TARGET)),
                LtiClaims.url(claims.path(LtiClaims.GRADES).path("lineitem")),
                picking,
                // Canvas has one issuer for all its schools, and only these addresses tell which is showing the page.
                Stream.of(
                                lms.address(),
                                claims.path(LtiClaims.CORE + "launch_presentation")
                                        .path("return_url")
                                        .asText(""),
                                picking == null ? "" : picking.returnUrl())
                        .flatMap(url -> Origins.of(url.replaceFirst("\\?.*", "")).stream())
                        .distinct()
                        .toList());
    }

    private static Context context(JsonNode claims) {
        JsonNode context = claims.path(LtiClaims.CORE + "context");
        String id = LtiClaims.identifier(context.path("id")).orElseThrow(() -> Refusal.invalid("lms.noContext"));
        return new Context(
                id,
                Stream.of("title", "label", "id")
                        .map(name -> LtiClaims.line(context.path(name)))
                        .filter(text -> !text.isEmpty())
                        .findFirst()
                        .orElse(id),
                LtiClaims.url(claims.path(LtiClaims.ROSTER).path("context_memberships_url")),
                LtiClaims.url(claims.path(LtiClaims.GRADES).path("lineitems")));
    }

    private static Picking picking(JsonNode settings) {
        String returnUrl = settings.path("deep_link_return_url").asText("");
        // Canvas puts a long token in the query.
        if (Origins.of(returnUrl.replaceFirst("\\?.*", "")).isEmpty()) {
            throw Refusal.invalid("lms.claimMissing", "deep_link_return_url");
        }
        return new Picking(
                returnUrl,
                settings.path("accept_multiple").asBoolean(),
                settings.path("data").textValue());
    }

    private static String required(JsonNode claims, String name) {
        return LtiClaims.identifier(claims.path(name))
                .orElseThrow(() -> Refusal.invalid("lms.claimMissing", name.substring(name.lastIndexOf('/') + 1)));
    }

    private static Refusal unsupported(String what) {
        return Refusal.invalid("lms.unsupported", what);
    }
}
