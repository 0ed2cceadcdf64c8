package onbai.platform.web.guard;

import io.quarkus.test.junit.QuarkusTest;
import onbai.testing.Client;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Forms are read in one way for a route on the event loop, as sign-in is, and in another for one that blocks. */
@QuarkusTest
class MalformedFormsTest {
    private static final String FORM = "application/x-www-form-urlencoded";
    private static final String[] ROUTES = {"/sign-in", "/password"};

    @ParameterizedTest
    @CsvSource({
        FORM + ", email=100%",
        FORM + ", email=%zz&next=/",
        FORM + "; charset=nope, email=a%40&next=/",
        "multipart/form-data; boundary=x, cut off"
    })
    void aFormThatCannotBeReadIsRefused(String type, String body) {
        for (String route : ROUTES) {
            Client.visitor()
                    .with("Content-Type", type)
                    .send("POST", route, body)
                    .expect(400);
        }
    }

    @Test
    void aFormPastItsLimitsIsRefused() {
        Client client = Client.visitor().with("Content-Type", FORM);
        for (String route : ROUTES) {
            client.send("POST", route, "email=" + "a".repeat(300_000)).expect(413);
            client.send("POST", route, "a=1&".repeat(1_000) + "b=1").expect(400);
        }
    }
}
