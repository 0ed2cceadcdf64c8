package onbai.people.entrance;

import static onbai.testing.Client.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import onbai.people.account.Cookies;
import onbai.people.account.CreateAccount;
import onbai.people.account.Jar;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.TestClock;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class FirstAdminTest {
    private final Jar operator = new Jar();
    private List<Long> otherAdmins;

    @Inject
    FirstAdmin firstAdmin;

    @Inject
    CreateAccount createAccount;

    @Inject
    Sql sql;

    @Inject
    TestClock clock;

    @BeforeEach
    void startWithNoAdmin() {
        otherAdmins = sql.query("update account set admin = false where admin returning id")
                .mapTo(Long.class)
                .list();
    }

    @AfterEach
    void bringThemBack() {
        otherAdmins.forEach(id -> sql.update("update account set admin = true where id = :id")
                .bind("id", id)
                .execute());
    }

    @Test
    void theLinkMakesOneAdminAndThenNoLinkWorks() {
        String link = firstAdmin.link().orElseThrow();
        String otherReplicas = firstAdmin.link().orElseThrow();
        assertThat(operator.get(link).expect(200).html().select("main form").attr("action"))
                .isEqualTo(link);
        claim(link, Client.visitor().signUp("Lan").email()).expect(409);

        String email = Client.newEmail();
        claim(link, email).expect(303);
        assertThat(createAccount.existing(email).orElseThrow().admin()).isTrue();
        assertThat(operator.get("/account").expect(200).html().select(".badge").text())
                .isEqualTo("Admin");
        claim(link, Client.newEmail()).expect(404);
        claim(otherReplicas, Client.newEmail()).expect(404);
        assertThat(firstAdmin.link()).isEmpty();
    }

    @Test
    void aLinkDiesAfterADayOrOnceTheOperatorAddsAnAdmin() {
        String old = firstAdmin.link().orElseThrow();
        clock.advance(Duration.ofHours(25));
        operator.get(old).expect(404);

        String link = firstAdmin.link().orElseThrow();
        createAccount.run(Client.newEmail(), "Minh", PASSWORD, true);
        claim(link, Client.newEmail()).expect(404);
    }

    @Test
    void aSessionTokenIsNoLink() {
        assertThat(firstAdmin.link()).isPresent();
        claim(FirstAdmin.PATH + Jar.signedUp(Client.newEmail()).cookie(Cookies.SESSION), Client.newEmail())
                .expect(404);
    }

    @Test
    void theAuditLogNamesWhoeverWasSignedIn() {
        Client lan = Client.visitor().signUp("Lan");
        String email = Client.newEmail();
        lan.submit(firstAdmin.link().orElseThrow(), "name", "Minh", "email", email, "password", PASSWORD)
                .expect(303);
        assertThat(sql.query("select actor_id from audit_event where subject_id = :id and not by_command")
                        .bind("id", createAccount.existing(email).orElseThrow().id())
                        .mapTo(Long.class)
                        .list())
                .hasSize(2)
                .containsOnly(createAccount.existing(lan.email()).orElseThrow().id());
    }

    private Client.Reply claim(String link, String email) {
        return operator.submit(link, "name", "Minh", "email", email, "password", PASSWORD);
    }
}
