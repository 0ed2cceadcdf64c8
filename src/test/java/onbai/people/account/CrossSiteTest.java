package onbai.people.account;

import static onbai.testing.Client.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import onbai.testing.Client;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CrossSiteTest {
    private final String email = Client.newEmail();

    @Test
    void anotherSiteCannotWriteWithTheCookie() {
        Client lan = Jar.signedUp(email).client();
        for (Client forged : List.of(
                lan.with("Sec-Fetch-Site", "cross-site"),
                lan.with("Sec-Fetch-Site", "same-site").with("Origin", lan.site()),
                lan.with("Origin", "https://example.org"),
                lan.with("Origin", "http://localhost:1"),
                lan.with("Origin", "null"))) {
            forged.submit("/sign-out").expect(403);
            forged.submit("/account", "name", "Changed", "zone", "UTC").expect(403);
            forged.submit("/sign-in", "email", email, "password", PASSWORD).expect(403);
            forged.delete("/api/v1/session").expect(403);
            assertThat(forged.get("/api/v1/me").expect(200).json().get("name").asText())
                    .isEqualTo("Lan");
        }
    }

    @Test
    void thisSiteAndScriptsCan() {
        Client visitor = Client.visitor();
        for (Client own : List.of(
                visitor, visitor.with("Sec-Fetch-Site", "same-origin"), visitor.with("Origin", visitor.site()))) {
            own.submit("/sign-out").expect(303);
        }
    }

    @Test
    void aBearerTokenIsExemptButNeverFallsBackToTheCookie() {
        Client lan = Jar.signedUp(email).client();
        Client forged = lan.with("Sec-Fetch-Site", "cross-site").with("Authorization", "Bearer made-up");
        assertThat(forged.delete("/api/v1/session").expect(401).header("Set-Cookie"))
                .isNull();
        forged.submit("/account", "name", "Changed", "zone", "UTC").expect(401);
        assertThat(forged.submit("/sign-out").header("Set-Cookie")).isNull();
        lan.get("/api/v1/me").expect(200);

        Client script = Client.visitor().with("Sec-Fetch-Site", "cross-site").signIn(email);
        script.get("/account").expect(200);
        script.delete("/api/v1/session").expect(204);
    }

    @Test
    void theExemptApiRoutesTakeJsonOnly() {
        Client forged = Client.visitor().with("Sec-Fetch-Site", "cross-site");
        forged.submit("/api/v1/accounts", "email", email, "name", "Lan", "password", PASSWORD)
                .expect(415);
        forged.with("Content-Type", "text/plain")
                .send("POST", "/api/v1/session", "{}")
                .expect(415);
    }
}
