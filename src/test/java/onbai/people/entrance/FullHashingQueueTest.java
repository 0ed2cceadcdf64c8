package onbai.people.entrance;

import static onbai.testing.Client.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import onbai.people.account.CreateAccount;
import onbai.people.account.ManageAccount;
import onbai.people.account.Viewer;
import onbai.people.credential.Passwords;
import onbai.people.credential.Tokens;
import onbai.platform.database.Sql;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;
import onbai.testing.Client;
import org.junit.jupiter.api.Test;

@QuarkusTest
class FullHashingQueueTest {
    @Inject
    Passwords passwords;

    @Inject
    CreateAccount createAccount;

    @Inject
    ManageAccount manage;

    @Inject
    Sql sql;

    @Test
    void formsComeBackWithTheirMessageAndAreStillChecked() {
        Client lan = Client.visitor().signUp("Lan");
        Viewer owner = createAccount.existing(lan.email()).orElseThrow();
        Map<String, String> linksBySpentLink = Map.of(
                "/password/spent", manage.resetLink(owner, owner.id()), SignUpByMail.PATH + "spent", signUpLink());
        CompletableFuture<Boolean> release = new CompletableFuture<>();
        List<CompletableFuture<Boolean>> queued = new ArrayList<>();
        try {
            do {
                queued.add(passwords.inTurn(release::join).subscribeAsCompletionStage());
            } while (!Iterables.getLast(queued).isCompletedExceptionally());

            expectForms(lan, "/account/password");
            linksBySpentLink.forEach((spent, link) -> {
                expectForms(Client.visitor(), link);
                submit(Client.visitor(), spent, PASSWORD).expect(404);
            });
        } finally {
            release.complete(true);
            queued.subList(0, queued.size() - 1).forEach(CompletableFuture::join);
        }
    }

    private String signUpLink() {
        String token = LinkCode.create();
        sql.update(
                        "insert into sign_up_link (email, next, token_hash, expires_at) values (:email, '/', :hash, '2999-01-01')")
                .bind("email", Client.newEmail())
                .bind("hash", Tokens.hash(token).asBytes())
                .execute();
        return SignUpByMail.PATH + token;
    }

    private static void expectForms(Client client, String path) {
        Client.Reply busy = submit(client, path, PASSWORD).expect(503);
        assertThat(busy.html().select("input[name=password]")).isNotEmpty();
        assertThat(busy.html().text()).contains(Refusal.unavailable().getMessage());
        submit(client, path, "short").expect(400);
    }

    private static Client.Reply submit(Client client, String path, String password) {
        return client.submit(path, "name", "Lan", "current", PASSWORD, "password", password);
    }
}
