package onbai.platform.lti;

import com.nimbusds.jwt.JWTClaimsSet;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import onbai.platform.web.LinkCode;

/** The message with which a teacher's browser takes their choice back to the LMS. */
@Singleton
public record PickedLinks(Registrations registrations, ToolKeys keys) {
    /** The LMS gives one that is {@code graded} a column in its gradebook. */
    public record Link(String title, String target, boolean graded) {}

    public String sign(Launch launch, Launch.Picking picking, List<Link> links, ToolUrls tool) {
        Lms lms = registrations.find(launch.lms()).orElseThrow(Launches::over);
        return keys.sign(new JWTClaimsSet.Builder()
                .issuer(lms.clientId())
                .audience(lms.issuer())
                .claim("nonce", LinkCode.create())
                .claim(LtiClaims.CORE + "message_type", "LtiDeepLinkingResponse")
                .claim(LtiClaims.CORE + "version", LtiClaims.VERSION)
                .claim(LtiClaims.CORE + "deployment_id", launch.deployment())
                .claim(LtiClaims.DEEP_LINKING + "data", picking.data())
                .claim(
                        LtiClaims.DEEP_LINKING + "content_items",
                        links.stream().map(link -> item(link, tool)).toList()));
    }

    private static Map<String, Object> item(Link link, ToolUrls tool) {
        Map<String, Object> item = new HashMap<>(Map.of(
                "type", "ltiResourceLink",
                "title", link.title(),
                "url", tool.launch(),
                "custom", Map.of(LtiClaims.TARGET, link.target())));
        if (link.graded()) {
            item.put(
                    "lineItem",
                    Map.of("label", link.title(), "scoreMaximum", Services.MAXIMUM, "resourceId", link.target()));
        }
        return item;
    }
}
