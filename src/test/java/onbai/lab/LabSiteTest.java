package onbai.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.core.grading.Verdict;
import onbai.lab.experiments.Laboratories;
import onbai.lab.experiments.Laboratory;
import onbai.lab.experiments.Peer;
import onbai.lab.experiments.Setup;
import onbai.learning.runs.SendRun;
import onbai.people.account.CreateAccount;
import onbai.people.account.Viewer;
import onbai.platform.cache.Cache;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.RateLimiter;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class LabSiteTest {

    private static final String LESSON = """
            ::: lab #missing experiment=penetration
            Ask for what is not there.
            :::

            ::: lab #together experiment=avalanche
            Let them expire.
            :::
            """;

    @Inject
    Courses courses;

    @Inject
    Laboratory laboratory;

    @Inject
    Sql sql;

    @Inject
    SendRun sendRun;

    @Inject
    RateLimiter limiter;

    @Inject
    Cache cache;

    @Inject
    CreateAccount accounts;

    @Test
    void aRunIsItsSendersAloneAndBoundedAndSentOnce() {
        Courses.Folder course = courses.publishLesson(LESSON);
        String answers = course.api() + "/items/missing/answers";
        Client student = Client.visitor().signUp("Lan");

        Client.visitor().post(answers, Map.of("prediction", 1)).expect(401);
        assertThat(Client.visitor().get("/lab/now").status()).isIn(303, 401);
        assertThat(student.post(answers, Map.of()).expect(400).body()).contains("whole number from 0");
        assertThat(student.post(answers, Map.of("prediction", 1, "knobs", Map.of("requests", 121)))
                        .expect(400)
                        .body())
                .contains("from 20 to 120");
        assertThat(student.post(answers, Map.of("prediction", 1, "knobs", Map.of("size", 1)))
                        .expect(400)
                        .body())
                .contains("requests, missingIds");
        assertThat(course.item(student, "missing").get("knobs")).hasSize(2);

        Client retrying = student.with("Idempotency-Key", "once");
        JsonNode first = retrying.post(answers, Map.of("prediction", 90, "knobs", Map.of("requests", 20)))
                .expect(200)
                .json();
        assertThat(first.get("verdict").asText()).isEqualTo("wrong");
        assertThat(retrying.post(answers, Map.of("prediction", 15)).expect(200).json())
                .isEqualTo(first);
        assertThat(student.get(course.url() + "/lesson/state")
                        .json()
                        .at("/items/missing/done")
                        .asBoolean())
                .isTrue();

        assertThat(student.get("/lab")
                        .html()
                        .select(".lab-experiments a:has(.badge)")
                        .eachAttr("href"))
                .containsExactly(course.live().item("missing").url());
        String run = student.submit("/lab/" + course.slug() + "/missing", "prediction", "15")
                .expect(303)
                .header("Location");
        assertThat(student.get(run).expect(200).body()).contains("You predicted 15, and this run counted 15.");
        assertThat(student.get("/api/v1" + run)
                        .expect(200)
                        .json()
                        .get("verdict")
                        .asText())
                .isEqualTo("correct");
        Client.visitor().signUp("Minh").get(run).expect(404);
        assertThat(sql.query("select id from lab_row").mapTo(Integer.class).list())
                .isEmpty();
    }

    @Test
    @SuppressWarnings("try")
    void aStudentRunsAnExperimentByKeyboardAndWatchesAReplicaDropOut() throws Exception {
        Courses.Folder course = courses.publishLesson(LESSON);
        Peer self = laboratory.replicas().get(0);
        try (Browser browser =
                new Browser().signIn(Client.visitor().signUp("Lan").email())) {
            Page page = browser.open(course.url() + "/lesson");
            for (String id : List.of("missing", "together")) {
                String item = "[data-item=" + id + "] ";
                page.press(item + ".for-members", "Enter");
                page.fill(item + "[name=prediction]", "15");
                page.press(item + "[name=prediction]", "Enter");
                page.waitForSelector(item + ".chart");
            }
            page.waitForSelector("[data-tally][data-done]");
            assertThat(page.textContent("[data-item=missing] .item-verdict")).isEqualTo("Well predicted.");
            browser.inspect("experiment");

            try (AutoCloseable ignored = Laboratories.announce(laboratory, "r-other")) {
                browser.open("/lab");
                page.waitForSelector(".lab-replicas :text('r-other')");
                page.waitForSelector("#Trail tr:has-text('" + self.name() + "'):has-text('Redis')");
                page.uncheck("#Live input");
                browser.inspect("lab");
                page.check("#Live input");
            }
            page.waitForSelector(".lab-replicas > li:only-child");
        } finally {
            await().until(() -> laboratory.replicas().size() == 1);
        }
    }

    @Test
    void anExperimentThatCannotRunSaysWhyAndStillCompletes() {
        Courses.Folder course = courses.publishLesson(LESSON);
        Viewer student = accounts.run(Client.newEmail(), "Lan", Client.PASSWORD, false);
        Laboratory off = Laboratories.switchedOff(laboratory, cache);
        Laboratory noRedis = Laboratories.withoutRedis(cache);

        assertThat(off.obstacle()).contains("lab.off");
        assertThat(noRedis.obstacle()).contains("lab.noRedis");
        Map.of("missing", off, "together", noRedis)
                .forEach((id, closed) -> assertThat(new SendExperiment(closed, sendRun, limiter)
                                .send(student, course.live().item(id), null, Map.of(), null))
                        .isEmpty());
        assertThat(Client.visitor()
                        .signIn(student.email())
                        .get(course.url() + "/lesson/state")
                        .json()
                        .get("done"))
                .hasSize(1);
    }

    @Test
    void aPredictionIsGradedByItsDistanceFromTheCount() {
        assertThat(Stream.of(110, 111, 70, 69).map(guess -> new Setup("pools", guess, Map.of()).against(100)))
                .containsExactly(Verdict.CORRECT, Verdict.CLOSE, Verdict.CLOSE, Verdict.WRONG);
        assertThat(Stream.of(1, 2).map(guess -> new Setup("pools", guess, Map.of()).against(0)))
                .containsExactly(Verdict.CORRECT, Verdict.WRONG);
    }
}
