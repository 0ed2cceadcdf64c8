package onbai.people.entrance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static onbai.testing.Client.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.Client.Reply;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AccountApiTest {
    private final Client visitor = Client.visitor();
    private final String email = Client.newEmail();

    @Inject
    Sql sql;

    @Test
    void signsUpInAndOutWithoutCookies() {
        Reply created = register(email, "Nguyễn Thị Đào", PASSWORD).expect(201);
        Reply session = signIn(email, PASSWORD).expect(200);
        assertThat(created.header("Set-Cookie")).isNull();
        assertThat(session.header("Set-Cookie")).isNull();

        Client dao = visitor.with(
                "Authorization", "Bearer " + session.json().get("token").asText());
        assertThat(dao.get("/api/v1/me").expect(200).body())
                .isEqualTo("{\"email\":\"" + email + "\",\"name\":\"Nguyễn Thị Đào\"}");
        dao.delete("/api/v1/session").expect(204);
        assertThat(dao.get("/api/v1/me").expect(401).header("Content-Type")).startsWith("application/problem+json");
        dao.delete("/api/v1/session").expect(401);
    }

    @Test
    void ignoresTheCaseOfEmailsAndTheEncodingOfAccents() {
        String password = "bộ nhớ đệm rất nhanh";
        register(" " + email.toUpperCase(Locale.ROOT) + " ", "Lan", password).expect(201);
        register(email, "Another", PASSWORD).expect(409);
        signIn(email, Normalizer.normalize(password, Normalizer.Form.NFD)).expect(200);
        signIn(email, "bộ nhớ đêm rất nhanh").expect(401);
    }

    @Test
    void storesASaltedArgon2idHashAndNoToken() {
        String token =
                visitor.signUp(email, "Lan").headers().get("Authorization").substring("Bearer ".length());
        String other = visitor.signUp("Minh").email();
        List<String> hashes = sql.query("select password_hash from account where email in (:email, :other)")
                .bind("email", email)
                .bind("other", other)
                .mapTo(String.class)
                .list();
        assertThat(hashes).hasSize(2).doesNotHaveDuplicates().allMatch(hash -> hash.startsWith("$argon2id$v=19$"));
        assertThat(sql.query("select 1 from session where token_hash = sha256(:token)")
                        .bind("token", token.getBytes(UTF_8))
                        .mapTo(Integer.class)
                        .list())
                .hasSize(1);
    }

    @Test
    void aWrongPasswordAndAnUnknownEmailGetTheSameReply() {
        visitor.signUp(email, "Lan");
        String unknown = signIn(Client.newEmail(), PASSWORD).expect(401).body();
        assertThat(signIn(email, "not the password").expect(401).body()).isEqualTo(unknown);
        assertThat(signIn(email, "").expect(401).body()).isEqualTo(unknown);
        sql.update("update account set password_hash = null where email = :email")
                .bind("email", email)
                .execute();
        assertThat(signIn(email, PASSWORD).expect(401).body()).isEqualTo(unknown);
        assertThat(signIn(email, "of no account").expect(401).body()).isEqualTo(unknown);
    }

    @Test
    void saysWhichFieldIsWrong() {
        assertRefused(register("lan", "Lan", PASSWORD), "Enter an email address");
        assertRefused(register("a\0b@example.org", "Lan", PASSWORD), "Enter an email address");
        assertRefused(register("a".repeat(250) + "@example.org", "Lan", PASSWORD), "at most 254");
        assertRefused(register(email, " \u200b ", PASSWORD), "Enter your name");
        assertRefused(register(email, "L\0an", PASSWORD), "control character");
        assertRefused(register(email, "ệ".repeat(101), PASSWORD), "at most 100");
        assertRefused(register(email, "Lan", "seven77"), "at least 8");
        assertRefused(register(email, "Lan", "\u0323\u0301".repeat(200_000)), "at most 256");
        assertRefused(visitor.post("/api/v1/accounts", Map.of()), "Enter your name");
        assertRefused(visitor.with("Content-Type", "application/json").send("POST", "/api/v1/session", ""), "JSON");
        register(email, "ệ".repeat(100), "ệ".repeat(256)).expect(201);
    }

    @Test
    void nobodySignsUpAsAnAdmin() {
        visitor.post("/api/v1/accounts", Map.of("email", email, "name", "Lan", "password", PASSWORD, "admin", true))
                .expect(201);
        assertThat(sql.query("select admin from account where email = :email")
                        .bind("email", email)
                        .mapTo(Boolean.class)
                        .list())
                .containsExactly(false);
    }

    @Test
    void oneOfSeveralSignUpsAtOnceWins() {
        List<CompletableFuture<Integer>> tries = IntStream.range(0, 4)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> register(email, "Lan", PASSWORD).status(), task -> new Thread(task).start()))
                .toList();
        assertThat(tries).map(CompletableFuture::join).containsExactlyInAnyOrder(201, 409, 409, 409);
    }

    private static void assertRefused(Reply reply, String reason) {
        assertThat(reply.expect(400).json().get("detail").asText()).contains(reason);
    }

    private Reply register(String address, String name, String password) {
        return visitor.post("/api/v1/accounts", Map.of("email", address, "name", name, "password", password));
    }

    private Reply signIn(String address, String password) {
        return visitor.post("/api/v1/session", Map.of("email", address, "password", password));
    }
}
