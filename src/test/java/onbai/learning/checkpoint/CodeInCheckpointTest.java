package onbai.learning.checkpoint;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static onbai.testing.TaughtCourse.blank;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import onbai.operating.demo.SimulateClass;
import onbai.people.account.CreateAccount;
import onbai.platform.database.Sql;
import onbai.testing.ArrangedClass;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.ReplayedRecord;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class CodeInCheckpointTest {
    private static final String RIGHT = "s + s";
    private static final String HALF = "'abab'";
    private static final String SOLUTION = "s.repeat(2)";

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    @Inject
    ExpireAttempts expire;

    @Inject
    CreateAccount accounts;

    @Inject
    SimulateClass simulate;

    @Inject
    Sql sql;

    @Inject
    DataSource pool;

    private TaughtCourse course;
    private Client student;

    @Test
    void nothingOfItComesOutBeforeAnAttemptAndItsReportWaitsForTheKeys() {
        publish("keys: never");
        String slug = course.folder().slug();
        for (String path : List.of(
                course.folder().url() + "/test",
                course.folder().url() + "/test.md",
                course.folder().url() + ".md",
                course.folder().api(),
                "/search?q=doubled",
                "/account/data.json",
                "/results")) {
            assertThat(student.get(path).expect(200).body())
                    .as(path)
                    .doesNotContain("Say it twice", "Return the word", "class Echo");
        }
        student.get("/exercises/" + slug + "/echo").expect(409);
        student.get(course.folder().api() + "/items/echo").expect(409);
        student.post(course.attempts("test") + "/1/answers/2/runs", program(RIGHT))
                .expect(404);

        String attempt = course.fillIn(student, "test", "right");
        assertThat(student.get(attempt).json().at("/questions/1/code/task").toString())
                .contains("Return the word", "class Echo", "abab")
                .doesNotContain("cdcd", SOLUTION);
        student.post(attempt + "/answers/2", Map.of("answer", List.of("x"))).expect(400);
        student.post(attempt + "/answers/1/runs", program(HALF)).expect(404);
        assertThat(student.post(attempt + "/answers/2/runs", program(HALF))
                        .expect(200)
                        .json()
                        .get("total")
                        .asInt())
                .isEqualTo(1);
        String withoutScript = student.submit(
                        page() + "/answers/2/runs",
                        "language",
                        "javascript",
                        "source",
                        program(HALF).get("source"))
                .expect(303)
                .header("Location");
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(
                        () -> assertThat(student.get(withoutScript).expect(200).body())
                                .contains("The examples work"));
        course.submit(student, attempt);
        JsonNode marked = marked(attempt);
        assertThat(marked.get("score").asDouble()).isEqualTo((1 + 3 * 0.5) / 4);
        assertThat(marked.toString()
                        + student.get(page()).expect(200).body()
                        + student.get("/account/data.json").expect(200).body())
                .doesNotContain("partial", "Passed 1 of 2", SOLUTION, "\"submission\"");
        long run = sql.query("select id from run where account_id = :id and purpose = 'submission'")
                .bind("id", account())
                .mapTo(Long.class)
                .one();
        student.get(attempt + "/answers/2/runs/" + run).expect(404);
        student.post(attempt + "/answers/2/runs", program(RIGHT)).expect(409);
        assertThat(course.grade(student).get("work")).hasSize(1);
        ReplayedRecord.assertEqualsDerivedTables(Jdbi.create(pool), List.of(account()));
    }

    @Test
    void theClockHandsInWhatIsSavedAndTheSolutionComesWithTheKeys() {
        publish("minutes: 5");
        String attempt = course.fillIn(student, "test", "right");
        student.post(attempt + "/answers/2", program(RIGHT)).expect(200);
        clock.advance(Duration.ofMinutes(6));
        student.post(attempt + "/answers/2", program(HALF)).expect(409);
        JsonNode marked = marked(attempt);
        assertThat(marked.get("passed").asBoolean()).isTrue();
        assertThat(marked.at("/questions/1/code/report/passed").asInt()).isEqualTo(2);
        assertThat(marked.at("/questions/1/code/solutions/javascript").asText()).contains(SOLUTION);
        assertThat(student.get(page()).expect(200).body()).contains(SOLUTION);
        assertThat(sql.query("select count(*) from review where account_id = :id")
                        .bind("id", account())
                        .mapTo(Integer.class)
                        .one())
                .isEqualTo(1);
        course.sendCode(student, RIGHT).expect(409);
        assertThat(course.instructor()
                        .get(course.folder().api() + "/lessons/test/analysis")
                        .expect(200)
                        .json()
                        .get("items"))
                .hasSize(2);
    }

    @Test
    void noProgramAndTheStarterEarnNothingWithoutARun() {
        publish("");
        assertThat(course.sit(student, "test", "right").get("score").asDouble()).isEqualTo(0.25);
        String attempt = course.fillIn(student, "test", "right");
        assertThat(student.post(attempt + "/answers/2", program("s"))
                        .expect(200)
                        .json()
                        .get("answered")
                        .asBoolean())
                .isFalse();
        assertThat(course.submit(student, attempt).get("score").asDouble()).isEqualTo(0.25);
        assertThat(student.get(page()).expect(200).body()).contains("Not answered");
        assertThat(handedIn()).contains("Not answered");
    }

    @Test
    void aLostRunLeavesTheAttemptPendingUntilTheInstructorRunsItAgain() {
        publish("attempts: 1");
        String attempt = course.fillIn(student, "test", "right");
        student.post(attempt + "/answers/2", program("'no'")).expect(200);
        // In one transaction, so that no grader sees the job.
        sql.inTransaction(() -> {
            clockRunsOut();
            return sql.update("delete from job where id in (select job_id from run where account_id = :id)")
                    .bind("id", account())
                    .execute();
        });
        JsonNode pending = student.get(attempt).expect(200).json();
        assertThat(pending.get("pending").asBoolean()).isTrue();
        assertThat(pending.at("/questions/1/code/lost").asBoolean()).isTrue();
        assertThat(pending.hasNonNull("score") || pending.hasNonNull("passed")).isFalse();
        student.post(course.folder().api() + "/lessons/test/keys", Map.of()).expect(409);
        assertThat(student.get(page()).expect(200).body())
                .contains("At least 25%", "could not be run")
                .doesNotContain("Not passed", SOLUTION);
        assertThat(student.get("/results").expect(200).body()).contains("Being marked");
        assertThat(course.grade(student).at("/work/0/pending").asBoolean()).isTrue();
        assertThat(handedIn()).contains("could not be run");
        assertThat(course.page("/gradebook").text()).contains("1 student has work that is still being marked");
        assertThat(course.page("/questions").text()).contains("Code was not run");
        ReplayedRecord.assertEqualsDerivedTables(Jdbi.create(pool), List.of(account()));
        try (Browser browser = new Browser().signIn(course.instructor().email())) {
            Page page = browser.open(course.teach("/questions/echo"));
            browser.inspect("checkpoint-code-lost");
            page.click("button:text('Run them again')");
            assertThat(page.locator(".notice.good")).containsText("queued");
            assertThat(marked(attempt).get("score").asDouble()).isEqualTo(0.25);
            browser.open(handedInPath());
            browser.inspect("checkpoint-code-handed-in");
        }
        assertThat(course.page("/questions").text()).doesNotContain("Code was not run");
    }

    @Test
    void aRegradeRaisesEveryAttemptAndOneThatWasUnderWay() {
        publish("pass: 100");
        List<String> attempts = new ArrayList<>();
        for (String result : List.of(HALF, HALF, RIGHT, HALF)) {
            attempts.add(course.fillIn(student, "test", "wrong"));
            String attempt = attempts.get(attempts.size() - 1);
            student.post(attempt + "/answers/2", program(result)).expect(200);
            if (attempts.size() < 4) {
                course.submit(student, attempt);
                marked(attempt);
            }
        }
        course.folder()
                .write("exercises/echo/cases.txt", TaughtCourse.cases("abab"))
                .publish();
        course.instructor()
                .submit(course.teach("/questions/echo/regrade"), "stamp", course.stamp("echo"))
                .expect(303);
        course.submit(student, attempts.get(3));
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(attempts)
                        .allMatch(attempt ->
                                student.get(attempt).json().path("score").asDouble() == 0.75));
        assertThat(student.get(page()).expect(200).body()).contains("Regraded", "Passed 2 of 2", "abab");
        ReplayedRecord.assertEqualsDerivedTables(Jdbi.create(pool), List.of(account()));
    }

    @Test
    void theEditorSavesRunsAndKeepsEachLanguage() {
        publish("minutes: 30");
        course.folder()
                .write("exercises/echo/starter.java", "class Echo { String twice(String s) { return s; } }")
                .write("exercises/echo/solution.java", "class Echo { String twice(String s) { return s + s; } }")
                .publish();
        String attempt = course.fillIn(student, "test", "right");
        student.post(attempt + "/answers/2", program("s")).expect(200);
        try (Browser browser = new Browser().signIn(student.email())) {
            Page page = browser.open(page());
            page.click(".CodeMirror");
            page.keyboard().press("Control+a");
            page.keyboard().type("class Echo {\ntwice(s) { return s + 1; } }");
            assertThat(page.locator("#Question-2 [data-saved]")).isVisible();
            page.click("[data-try]");
            page.waitForSelector("[data-trial] [data-outcome]");
            assertThat(page.locator("[data-trial] .notice")).containsText("Passed 0 of 1");
            browser.inspect("checkpoint-code");

            page.click("[name=switch][value=java]");
            page.waitForSelector("[name=switch][value=javascript]");
            assertThat(page.locator(".CodeMirror")).containsText("String twice");
            assertThat(page.locator("#Question-2 [data-unanswered]")).isVisible();
            page.click("[name=switch][value=javascript]");
            page.waitForSelector("[name=switch][value=java]");
            assertThat(page.locator(".CodeMirror")).containsText("s + 1");

            student.post(attempt + "/answers/2", program(RIGHT)).expect(200);
            page.click("#Submit button");
            assertThat(page.locator(".CodeMirror")).containsText(RIGHT);
            assertThat(page.locator("[data-warning=elsewhere]")).isVisible();
            page.click("#Submit button");
            page.waitForSelector(".result .badge.good");
            browser.inspect("checkpoint-code-result");
        }
    }

    @Test
    void aResultThatIsReadJustAsItsRunEndsStillGetsItsScore() {
        publish("");
        for (int turn = 0; turn < 25; turn++) {
            student = Client.visitor().signUp("An");
            String attempt = course.fillIn(student, "test", "right");
            student.post(attempt + "/answers/2", program(RIGHT)).expect(200);
            student.submit(page()).expect(303);

            Client.Reply result;
            do {
                result = student.get(page());
            } while (!result.html().select(".result [hx-get]").isEmpty());
            assertThat(result.expect(200).html().select(".result .badge").text())
                    .isEqualTo("Passed");
        }
    }

    @Test
    void aCohortIsNotFrozenWithoutTheScoresOfItsCode() {
        publish("");
        var arranged = new ArrangedClass(course);
        String cohort = arranged.addCohort("Spring");
        student = arranged.joining(arranged.cohortLink("Spring"), "Binh");
        String attempt = course.fillIn(student, "test", "right");
        student.post(attempt + "/answers/2", program(RIGHT)).expect(200);
        String archive = course.teach("/cohorts/" + cohort + "/archive");
        assertThat(course.instructor().submit(archive).expect(409).body()).contains("has no score yet");
        assertThat(student.get(attempt).json().hasNonNull("submittedAt")).isFalse();
        course.submit(student, attempt);
        marked(attempt);
        course.instructor().submit(archive).expect(303);
        assertThat(course.grade(student).get("grade").asDouble()).isEqualTo(1);
    }

    @Test
    void simulatedStudentsSitItAndNeverReviewIt() {
        publish("");
        simulate.add(course.folder().live(), 9_001, 12);
        try {
            assertThat(course.page("/questions").text()).contains("Say it twice");
            assertThat(sql.query("select count(*) from review where item_id = :id")
                            .bindMethods(course.folder().live().item("echo"))
                            .mapTo(Integer.class)
                            .one())
                    .isZero();
        } finally {
            simulate.remove();
        }
    }

    private void publish(String settings) {
        Map<String, String> files = new HashMap<>(TaughtCourse.EXERCISE);
        files.remove("code.md");
        files.put("exercises/echo/solution.js", program(SOLUTION).get("source"));
        files.put(
                "test.md",
                "---\nkind: checkpoint\n" + settings + "\n---\n# Test\n\n" + blank("word", "right")
                        + "::: code #echo exercise=echo points=3\n:::\n");
        course = TaughtCourse.of(courses.publish(files));
        student = Client.visitor().signUp("An");
    }

    private static Map<String, String> program(String result) {
        return Map.of("language", "javascript", "source", "class Echo {\ntwice(s) {\nreturn " + result + ";\n}}");
    }

    private void clockRunsOut() {
        sql.update("update checkpoint_attempt set deadline = :now where account_id = :id")
                .bindMap(Map.of("now", clock.instant(), "id", account()))
                .execute();
        expire.run(0L);
    }

    private JsonNode marked(String attempt) {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> student.get(attempt).json().hasNonNull("score"));
        return student.get(attempt).json();
    }

    private long account() {
        return accounts.existing(student.email()).orElseThrow().id();
    }

    private String page() {
        return "/checkpoints/" + course.folder().slug() + "/test/attempts/1";
    }

    private String handedInPath() {
        long id = sql.query("select min(id) from checkpoint_attempt where account_id = :id")
                .bind("id", account())
                .mapTo(Long.class)
                .one();
        return course.teach("/students/" + account() + "/attempts/" + id);
    }

    private String handedIn() {
        return course.instructor().get(handedInPath()).expect(200).body();
    }
}
