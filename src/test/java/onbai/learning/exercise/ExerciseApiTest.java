package onbai.learning.exercise;

import static onbai.platform.sandbox.Toolchain.JAVA;
import static onbai.platform.sandbox.Toolchain.JAVASCRIPT;
import static onbai.platform.sandbox.Toolchain.PYTHON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import onbai.authoring.publishing.Revisions;
import onbai.catalog.LiveItem;
import onbai.catalog.Staff;
import onbai.core.exercise.Tries;
import onbai.learning.judge.Program;
import onbai.learning.runs.Run;
import onbai.learning.runs.Runs;
import onbai.learning.runs.SendRun;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.sandbox.Toolchain;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ExerciseApiTest {
    private static final String RIGHT = "return s + s;";
    private static final String HALF_RIGHT = "console.log(s); return 'abab';";

    private static Client student;
    private static Viewer coder;

    @Inject
    Courses courses;

    @Inject
    Sql sql;

    @Inject
    SendRun sendRun;

    @Inject
    Runs runs;

    @Inject
    Revisions revisions;

    Courses.Folder course;
    String page;

    @BeforeEach
    void publish() {
        course = courses.publish(Sample.course());
        page = "/exercises/" + course.slug() + "/echo";
        if (student == null) {
            student = Client.visitor().signUp("Coder");
            long id = sql.query("select id from account where email = :email")
                    .bind("email", student.email())
                    .mapTo(Long.class)
                    .one();
            coder = new Viewer(id, student.email(), "Coder", false, ZoneOffset.UTC);
        }
    }

    @Test
    void aProgramIsJudgedThoughItsCourseCannotBeLoaded() {
        LiveItem item = course.live().item("echo");
        sql.update("update revision set content = 'damaged' where id = :revision")
                .bindMethods(course.live())
                .execute();
        // Off the site and back, so that this replica holds no copy.
        revisions.setWithdrawn(null, revisions.course(course.slug()), true);
        revisions.setWithdrawn(null, revisions.course(course.slug()), false);

        List<String> program = new Program(JAVASCRIPT, Sample.program(JAVASCRIPT, RIGHT)).parts();
        long id = sendRun.send(coder, item, Run.Purpose.SUBMISSION, program, null, backlog -> {})
                .id();
        await().atMost(Duration.ofSeconds(30))
                .until(() -> !runs.own(coder, item, id).isWaiting());
        course.publish();

        assertThat(runs.own(coder, item, id).lost()).isFalse();
        assertThat(bestScore()).isEqualTo(1);
    }

    @Test
    void secretsStayOutOfEveryReplyAndTheSolutionOpensAfterAPass() {
        Client.Reply partial = send(student, JAVASCRIPT, HALF_RIGHT).expect(200);
        assertThat(summary(partial.json())).isEqualTo("partial 0.5 failed");
        Client.Reply trial = student.submit(
                page, "language", "javascript", "source", Sample.program(JAVASCRIPT, RIGHT), "trial", "true");

        String lesson = course.url() + "/lesson";
        assertThat(partial.body()).doesNotContain(Sample.HIDDEN, Sample.SOLUTION_MARKER);
        assertThat(List.of(
                        page,
                        trial.expect(303).header("Location").replaceFirst("^http://[^/]*", ""),
                        lesson,
                        lesson + ".md",
                        lesson + "/state",
                        course.url() + ".md",
                        course.api() + "/items/echo"))
                .allSatisfy(path -> assertThat(student.get(path).expect(200).body())
                        .doesNotContain(Sample.HIDDEN, Sample.SOLUTION_MARKER));
        assertThat(student.get("/search?q=" + Sample.HIDDEN).body()).doesNotContain(course.slug());
        assertThat(attempts()).isEqualTo(1);

        assertThat(summary(send(student, JAVASCRIPT, RIGHT).json())).isEqualTo("correct 1.0 passed");
        send(student, JAVASCRIPT, "return;");

        assertThat(student.get(page).body()).contains(Sample.SOLUTION_MARKER).doesNotContain(Sample.HIDDEN);
        assertThat(course.item(student, "echo").at("/solutions/javascript").asText())
                .contains(Sample.SOLUTION_MARKER);
        assertThat(Client.visitor().get(page).body()).contains("Say it twice").doesNotContain(Sample.SOLUTION_MARKER);
        assertThat(bestScore()).isEqualTo(1);
        assertThat(student.get(lesson + "/state").json().at("/items/echo/done").asBoolean())
                .isTrue();
    }

    @Test
    void javaAndPythonAreOfferedAndGraded() {
        for (Toolchain toolchain : List.of(JAVA, PYTHON)) {
            Sample.assumeWorks(toolchain);
            String starter = course.item(student, "echo")
                    .get("starters")
                    .get(toolchain.label())
                    .asText();

            assertThat(starter).isEqualTo(Sample.program(toolchain, "return s;"));
            assertThat(summary(send(student, toolchain, RIGHT).json())).isEqualTo("correct 1.0 passed");
            assertThat(summary(send(student, toolchain, "return )").json())).isEqualTo("wrong 0.0 compile-error");
        }
    }

    @Test
    void aLanguageWhoseSandboxFailsIsNotOffered() {
        Sample.assumeWorks(PYTHON);
        assertThat(course.item(student, "echo").get("starters").has("python")).isTrue();
        sql.update("update grader_ability set obstacle = 'No bwrap' where need = 'python'")
                .execute();
        try {
            assertThat(course.item(student, "echo").get("starters").has("python"))
                    .isFalse();
            assertThat(send(student, PYTHON, RIGHT).expect(400).body()).contains("not offered in Python");
            assertThat(student.get(page).body()).doesNotContain("No bwrap", "language=python");

            for (String extension : List.of(".java", ".js")) {
                course.delete("exercises/echo/starter" + extension).delete("exercises/echo/solution" + extension);
            }
            course.publish();
            student.submit(page, "skip", "true").expect(400);
            course.write("lesson.md", "::: code #echo exercise=echo points=0\n:::\n")
                    .publish();
            assertThat(student.get(page).html().select("main button[name=skip]"))
                    .hasSize(1);
            student.submit(page, "skip", "true").expect(303);
            assertThat(student.get(course.api()).json().at("/progress/done").asInt())
                    .isEqualTo(1);
        } finally {
            sql.update("update grader_ability set obstacle = null where need = 'python'")
                    .execute();
        }
    }

    @Test
    void badRequestsAreRefusedAndCostNothing() {
        send(Client.visitor(), JAVASCRIPT, RIGHT).expect(401);
        assertThat(student.post(answers(), Map.of("language", "cobol", "source", ""))
                        .expect(400)
                        .body())
                .contains("java, python, javascript");
        student.post(answers(), Map.of("language", "javascript", "source", 5)).expect(400);
        assertThat(send(student, JAVASCRIPT, " ".repeat(50_000)).expect(400).body())
                .contains("50,000");
        send(student, JAVASCRIPT, "\0").expect(400);
        student.submit(page + "/regrade").expect(403);

        assertThat(attempts()).isZero();
    }

    @Test
    void oneSubmissionSentTenTimesAtOnceIsOneAttempt() {
        Client repeating = student.with("Idempotency-Key", course.slug());

        List<CompletableFuture<Client.Reply>> replies = IntStream.range(0, 10)
                .mapToObj(unused -> CompletableFuture.supplyAsync(
                        () -> send(repeating, JAVASCRIPT, RIGHT), work -> new Thread(work).start()))
                .toList();

        assertThat(replies.stream()
                        .map(reply -> reply.join().expect(200).body())
                        .distinct())
                .hasSize(1);
        assertThat(attempts()).isEqualTo(1);
    }

    @Test
    void aFaultOfTheRunnerCostsNoAttempt() {
        LiveItem item = course.live().item("echo");
        var unloadable = new LiveItem(item.lesson(), item.id(), -1, item.content());

        Run run = sendRun.send(
                coder, unloadable, Run.Purpose.SUBMISSION, new Program(JAVASCRIPT, RIGHT).parts(), null, backlog -> {});

        assertThat(student.get(course.api() + "/items/echo/runs/" + run.id())
                        .expect(503)
                        .body())
                .contains("cost you no attempt");
        assertThat(attempts()).isZero();
        assertThat(sql.query("select pending or earned is not null from work_result where course_id = :course")
                        .bind("course", course.live().id())
                        .mapTo(Boolean.class)
                        .one())
                .isFalse();
    }

    @Test
    void aStudentGoesBeforeAThousandRegrades() {
        LiveItem item = course.live().item("echo");
        send(student, JAVASCRIPT, HALF_RIGHT).expect(200);
        sql.useTransaction(() -> IntStream.range(0, 1_000).forEach(unused -> {
            sendRun.regrade(coder.id(), item, 1, null);
            sql.update(
                            "update run set idempotency_key = null where account_id = :id and idempotency_key like 'regrade%'")
                    .bindMethods(coder)
                    .execute();
        }));

        send(student, JAVASCRIPT, RIGHT).expect(200);

        assertThat(sql.update(
                                "delete from job where state = 'waiting' and id in (select job_id from run where item_id = :item)")
                        .bind("item", item.id())
                        .execute())
                .isGreaterThan(900);
    }

    @Test
    void aFullQueueRefusesOnlyThoseWhoAreInItAndCostsNoAttempt() {
        Client newcomer = course.staff(Staff.Role.AUTHOR);
        Client repeating = student.with("Idempotency-Key", course.slug());
        send(repeating, JAVASCRIPT, RIGHT).expect(200);
        try {
            holdInQueue(student, SendProgram.MOST_WAITING);
            assertThat(send(student, JAVASCRIPT, RIGHT).expect(429).body()).contains("You have 100 runs waiting");
            send(repeating, JAVASCRIPT, RIGHT).expect(200);
            holdInQueue(newcomer, 1);
            send(newcomer, JAVASCRIPT, RIGHT).expect(200);

            holdInQueue(student, SendProgram.CROWDED);
            assertThat(send(newcomer, JAVASCRIPT, RIGHT).expect(429).body()).contains("You have a run waiting");
            sql.update("delete from job where payload = :email")
                    .bind("email", newcomer.email())
                    .execute();
            send(newcomer, JAVASCRIPT, RIGHT).expect(200);
        } finally {
            sql.update("delete from job where run_at = '9999-01-01'").execute();
        }
        assertThat(attempts()).isEqualTo(1);
    }

    @Test
    void submissionsHaveALimit() {
        send(student, JAVASCRIPT, HALF_RIGHT).expect(200);
        sql.update("""
                insert into run (account_id, course_id, item_id, item_version_id, purpose, answer_number, sent_at, result)
                select account_id, course_id, item_id, item_version_id, purpose, answer_number, sent_at, '{}'
                from run, generate_series(3, :most) where course_id = :course""")
                .bindMap(Map.of("most", Tries.MOST, "course", course.live().id()))
                .execute();

        send(student, JAVASCRIPT, HALF_RIGHT).expect(200);
        assertThat(send(student, JAVASCRIPT, RIGHT).expect(409).body()).contains("2,000 times");
    }

    @Test
    void aRegradeRaisesAMarkOnceAndRunsAreTheirOwnersAlone() {
        send(student, JAVASCRIPT, HALF_RIGHT);
        course.write("exercises/echo/cases.txt", Sample.CASES.replace("quokkaquokka", "abab"))
                .publish();
        Client instructor = course.staff(Staff.Role.INSTRUCTOR);

        assertThat(instructor.submit(page + "/regrade").expect(200).body()).contains("1 submission is queued");
        assertThat(instructor.submit(page + "/regrade").body()).contains("No submission");
        assertThat(sql.query("select detail from audit_log where action = 'REGRADE' and course_id = :id")
                        .bind("id", course.live().id())
                        .mapTo(String.class)
                        .one())
                .endsWith(": 1");

        await().atMost(Duration.ofMinutes(1)).until(() -> bestScore() == 1);
        assertThat(attempts()).isEqualTo(1);
        List<String> history = student.get(page).html().select(".history a").eachAttr("href");
        assertThat(history).hasSize(2);
        instructor.get(history.get(0)).expect(404);
    }

    /** Their jobs never fall due. */
    private void holdInQueue(Client client, int count) {
        sql.update("""
                with held as (insert into job (kind, payload, priority, run_at)
                              select 'grade', :email, 0, '9999-01-01' from generate_series(1, :count) returning id, payload)
                insert into run (account_id, course_id, item_id, item_version_id, purpose, input, sent_at, job_id)
                select account.id, 0, 0, 0, 'trial', '{}', now(), held.id
                from held join account on email = payload""").bind("email", client.email()).bind("count", count).execute();
    }

    private Client.Reply send(Client client, Toolchain toolchain, String body) {
        return client.post(answers(), Map.of("language", toolchain.label(), "source", Sample.program(toolchain, body)));
    }

    private String answers() {
        return course.api() + "/items/echo/answers";
    }

    private int attempts() {
        return course.item(student, "echo").get("attempts").asInt();
    }

    private double bestScore() {
        return sql.query("select earned from work_result where course_id = :course")
                .bind("course", course.live().id())
                .mapTo(Double.class)
                .one();
    }

    private static String summary(JsonNode reply) {
        return reply.path("verdict").asText() + " " + reply.path("score") + " "
                + reply.path("outcome").asText();
    }
}
