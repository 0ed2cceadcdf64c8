package onbai.people.account;

import static onbai.testing.Client.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Map;
import onbai.catalog.Staff;
import onbai.people.credential.Tokens;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.Client.Reply;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ApiTokensTest {
    @Inject
    Courses courses;

    @Inject
    Sql sql;

    @Test
    void aTokenOpensOnlyTheApiUntilItIsRevoked() {
        var course = courses.publishLesson("A lesson");
        Client instructor = course.staff(Staff.Role.INSTRUCTOR);
        String token = instructor
                .submit("/account/tokens", "name", "Nightly")
                .expect(200)
                .html()
                .select("code")
                .text();
        Client script = Client.visitor().with("Authorization", "Bearer " + token);
        Reply listed = instructor.get("/account/tokens");
        assertThat(listed.body()).contains("Nightly", "never used").doesNotContain(token);

        script.get(course.api() + "/gradebook.csv").expect(200);
        script.submit("/account/tokens", "name", "More").expect(403);
        script.submit("/api/../account/tokens", "name", "More").expect(403);
        script.submit("/account/password", "current", PASSWORD, "password", PASSWORD)
                .expect(403);
        script.with("Authorization", "Bearer " + token.substring(Tokens.API_PREFIX.length()))
                .get("/api/v1/me")
                .expect(401);
        instructor.submit("/account/sessions/end-others").expect(303);
        script.get("/api/v1/me").expect(200);

        instructor
                .submit(listed.html().select("form[action$=revoke]").attr("action"))
                .expect(303);
        script.get("/api/v1/me").expect(401);
    }

    @Test
    void aTokenLastsAYearUsedOrNot() {
        Client lan = Client.visitor().signUp("Lan");
        Map.of(364, 200, 366, 401).forEach((days, status) -> {
            String token = lan.submit("/account/tokens", "name", "Old")
                    .html()
                    .select("code")
                    .text();
            sql.update(
                            "update session set created_at = created_at - make_interval(days => :days) where token_hash = :hash")
                    .bind("days", days)
                    .bind("hash", Tokens.hash(token).asBytes())
                    .execute();
            lan.with("Authorization", "Bearer " + token).get("/api/v1/me").expect(status);
        });
    }
}
