package onbai.platform.lti;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.platform.database.Sql;
import onbai.platform.database.StoredJson;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;

/** An admin names an LMS and gets an address. Pasted into that LMS, it has the two sites register each other. */
@Singleton
public record DynamicRegistration(Sql sql, Registrations registrations, Calls calls, Clock clock) {
    private static final Duration LIFE = Duration.ofDays(7);
    private static final String TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration";
    private static final String JSON = "application/json";

    public record Invitation(String linkCode, String address) {}

    /** Takes the place of an earlier invitation to the same LMS. Returns its origin. */
    public String invite(String typedAddress) {
        String typed = typedAddress.strip();
        String address = Origins.secure(typed.contains("://") ? typed : "https://" + typed);
        Instant now = clock.instant();
        sql.update("""
                insert into lms_invitation (link_code, address, expires_at) values (:code, :address, :expires)
                on conflict (address) do update set link_code = excluded.link_code, expires_at = excluded.expires_at""")
                .bindMap(Map.of("code", LinkCode.create(), "address", address, "expires", now.plus(LIFE)))
                .execute();
        return address;
    }

    public List<Invitation> open() {
        return sql.query("select * from lms_invitation where expires_at > :now order by expires_at desc")
                .bind("now", clock.instant())
                .mapTo(Invitation.class)
                .list();
    }

    /** Returns whether it was still there. */
    public boolean withdraw(Invitation invitation) {
        return sql.update("delete from lms_invitation where link_code = :linkCode")
                        .bindMethods(invitation)
                        .execute()
                > 0;
    }

    public Invitation find(String code) {
        return open().stream()
                .filter(invitation -> invitation.linkCode().equals(code))
                .findFirst()
                .orElseThrow(DynamicRegistration::over);
    }

    /** {@code token} may be empty. A failure leaves the invitation open. */
    public Lms run(Invitation invitation, String configurationUrl, String token, ToolUrls tool) {
        String address = invitation.address();
        var invited = new Lms(0, address, "", "", List.of(), address, address, address);
        String[] headers = Stream.concat(
                        Stream.of("Accept", JSON, "Content-Type", JSON),
                        token.isEmpty() ? Stream.of() : Stream.of("Authorization", "Bearer " + token))
                .toArray(String[]::new);
        try {
            JsonNode offer = calls.get(invited, configurationUrl, headers).json();
            Lms offered = described(address, offer, MissingNode.getInstance());
            requireOwnIssuer(offered);
            JsonNode reply = calls.post(
                            offered,
                            offer.path("registration_endpoint").asText(""),
                            StoredJson.write(request(tool)),
                            headers)
                    .json();
            return sql.inTransaction(() -> {
                if (!withdraw(invitation)) {
                    throw over();
                }
                return registrations.save(described(address, offer, reply));
            });
        } catch (LmsFailure failure) {
            throw new Refusal(502, "lms.registrationFailed", failure.reason());
        }
    }

    /** Accounts are keyed by issuer, so an LMS that took another's could sign in as its people. */
    private void requireOwnIssuer(Lms offered) {
        if (registrations.all().stream()
                .anyMatch(other -> other.issuer().equals(offered.issuer())
                        && !other.keysUrl().equals(offered.keysUrl()))) {
            throw new Refusal(409, "lms.issuerTaken");
        }
    }

    private static Lms described(String address, JsonNode offer, JsonNode reply) {
        var lms = new Lms(
                0,
                address,
                offer.path("issuer").asText(""),
                reply.path("client_id").asText(""),
                Stream.of(reply.path(TOOL), reply)
                        .flatMap(part -> LtiClaims.identifier(part.path("deployment_id")).stream())
                        .distinct()
                        .toList(),
                offer.path("authorization_endpoint").asText(""),
                offer.path("token_endpoint").asText(""),
                offer.path("jwks_uri").asText(""));
        List.of(lms.loginUrl(), lms.tokenUrl(), lms.keysUrl()).forEach(Origins::secure);
        return lms;
    }

    private static Map<String, Object> request(ToolUrls tool) {
        Map<String, Object> picking = Map.of(
                "type", "LtiDeepLinkingRequest",
                "target_link_uri", tool.launch(),
                "placements", List.of("ContentArea", "assignment_selection", "link_selection"));
        return Map.of(
                "application_type",
                "web",
                "client_name",
                "Onbai",
                "grant_types",
                List.of("client_credentials", "implicit"),
                "response_types",
                List.of("id_token"),
                "token_endpoint_auth_method",
                "private_key_jwt",
                "initiate_login_uri",
                tool.login(),
                "redirect_uris",
                List.of(tool.launch()),
                "jwks_uri",
                tool.keys(),
                "scope",
                String.join(" ", Services.SCOPES),
                TOOL,
                Map.of(
                        "domain", URI.create(tool.site()).getAuthority(),
                        "target_link_uri", tool.launch(),
                        "claims", List.of("iss", "sub", "name", "given_name", "family_name", "email"),
                        "messages", List.of(picking),
                        "https://canvas.instructure.com/lti/privacy_level", "public"));
    }

    private static Refusal over() {
        return new Refusal(410, "lms.invitationOver");
    }
}
