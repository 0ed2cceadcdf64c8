package onbai.operating.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import onbai.platform.embedded.Addresses;
import onbai.platform.embedded.Login;
import onbai.platform.embedded.Servers;
import onbai.testing.Client;
import onbai.testing.LmsSchool;
import onbai.testing.MockLms;
import onbai.testing.MockLms.Activity;
import onbai.testing.MockLms.User;
import onbai.testing.OnbaiProcess;
import onbai.testing.OnbaiProcess.Shell;
import onbai.testing.TaughtCourse;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two replicas, of which each takes every other step of a launch. */
@Tag("slow")
class LmsIT {
    @TempDir
    Path home;

    @Test
    void theLastGradeWinsAfterTheLmsHangsAndAReplicaStops() throws IOException {
        Path folder = Files.createDirectory(home.resolve("chem"));
        Files.writeString(
                folder.resolve("exam.md"),
                TaughtCourse.checkpoint(3, TaughtCourse.blank("a", "x") + TaughtCourse.blank("b", "y")));
        try (var servers = new Servers(home.resolve("shared"), Servers.Use.THROWAWAY, Assertions::fail)) {
            Addresses addresses = servers.open(Addresses.NONE);
            Login login = addresses.database();
            String database = login.jdbcUrl()
                    .replace("jdbc:postgresql://", "postgres://%s:%s@".formatted(login.user(), login.password()));
            runTerm(Shell.in(home)
                    .with(Map.of("ONBAI_DATABASE_URL", database, "ONBAI_REDIS_URL", addresses.redisUrl())));
        }
    }

    private static void runTerm(Shell shell) {
        try (var lms = new MockLms(Clock.systemUTC());
                OnbaiProcess first = shell.start("serve", "--content", "chem", "--port", "0")) {
            Client one = first.visitor();
            shell.typing(Client.PASSWORD + "\n")
                    .start("user", "add", "admin@example.org", "--name", "Admin", "--role", "admin", "--password-stdin")
                    .expect(0);
            Client admin = one.signIn("admin@example.org");
            User lan = lms.enrol("Lan", "", "Learner");
            Activity exam;
            LmsSchool school;
            try (OnbaiProcess second = shell.start("serve", "--content", "chem", "--port", "0")) {
                school = new LmsSchool(lms, one, second.visitor());
                school.register(admin);
                school.link(admin, "chem");
                exam = school.pick("Test");
                String[] form = school.launchForm(lan, exam, claims -> MockLms.sign(claims, MockLms.KEY));
                school.launch(form).expect(303);
                assertThat(school.launch(form).expect(400).body()).contains("used before");

                Client student = school.student(lan);
                lms.health = MockLms.Health.HANGING;
                sit(student, "x", "no");
                await().atMost(Duration.ofMinutes(1)).until(() -> lms.score(exam, lan) != null);
                sit(school.student(lan), "x", "y");
            }
            String status = school.status;
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> admin.get(status).body().contains("no reply in 15 s"));
            lms.health = MockLms.Health.WELL;
            await().atMost(Duration.ofMinutes(1))
                    .until(() ->
                            admin.get(status).html().select("tbody tr").text().equals("Test 1 0 0"));
            assertThat(lms.score(exam, lan)).isEqualTo(100);
        }
    }

    private static void sit(Client student, String... answers) {
        String attempts = "/api/v1/courses/chem/lessons/exam/attempts";
        String attempt = attempts + "/"
                + student.post(attempts, Map.of()).expect(200).json().get("number");
        for (int i = 0; i < answers.length; i++) {
            student.post(attempt + "/answers/" + (i + 1), Map.of("answer", List.of(answers[i])))
                    .expect(200);
        }
        student.post(attempt + "/submit", Map.of()).expect(200);
    }
}
