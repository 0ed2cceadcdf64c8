package onbai.operating.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import onbai.testing.Client;
import onbai.testing.OnbaiProcess;
import onbai.testing.OnbaiProcess.Shell;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a data folder goes through in its life. */
@Tag("slow")
class RestartIT {

    @TempDir
    Path home;

    private Shell shell;
    private SampleCourse course;

    @BeforeEach
    void writeCourse() throws IOException {
        shell = Shell.in(home);
        course = SampleCourse.in(home);
    }

    @Test
    void recoversEveryAcknowledgedAnswerAfterKill() throws IOException {
        Client student;
        List<ProcessHandle> orphans;
        try (OnbaiProcess site = serve()) {
            student = site.visitor().signUp("Lan");
            answer(student, "bandwidth");
            answer(student, "latency");
            orphans = site.servers();
            site.kill();
        }
        assertThat(orphans).hasSize(2).allMatch(OnbaiProcess::isRunning);
        course.breakIt();

        List<ProcessHandle> servers;
        try (OnbaiProcess site = serve()) {
            Client returning = new Client(site.visitor().site(), student.headers());
            assertThat(attempts(returning)).isEqualTo(2);
            assertThat(returning.get(SampleCourse.LESSON).body()).contains("First wording.");
            assertThat(site.err()).contains("net/01-latency.md:3: error: ");
            assertThat(orphans).noneMatch(OnbaiProcess::isRunning);
            servers = site.servers();
        }
        assertThat(servers).hasSize(2).noneMatch(OnbaiProcess::isRunning);
    }

    @Test
    void bringsBackServersThatDieUnderARunningSite() throws IOException {
        forbidUserNamespacesAsAContainerDoes();
        try (OnbaiProcess site = serve()) {
            Client student = site.visitor().signUp("Minh");
            answer(student, "latency");

            site.servers().forEach(ProcessHandle::destroyForcibly);

            await().atMost(Duration.ofMinutes(1))
                    .until(() -> site.servers().size() == 2
                            && student.get(SampleCourse.ITEM).status() == 200);
            await().ignoreExceptions()
                    .untilAsserted(() -> assertThat(attempts(student)).isEqualTo(1));
        }
    }

    @Test
    void commandsTakeTurnsAndTheSiteRunsWithoutRedis() throws IOException {
        install("valkey-server", "echo 'FATAL CONFIG FILE ERROR'; exit 1");
        List.of(addStudent("an@example.org"), addStudent("binh@example.org")).forEach(command -> command.expect(0));
        Files.writeString(
                home.resolve(".onbai/servers/programs/redis/redis-server"),
                "#!/bin/sh\necho 'error while loading shared libraries: libssl.so.3'; exit 127");

        try (OnbaiProcess site = serve()) {
            site.visitor().signIn("an@example.org");
            answer(site.visitor().signIn("binh@example.org"), "latency");
            assertThat(site.err())
                    .hasLineCount(2)
                    .contains("bundled one is used", "CONFIG FILE", "PostgreSQL alone", "libssl.so.3");
        }
    }

    /** Root then starts PostgreSQL the other way. It makes no difference to an ordinary user. */
    private void forbidUserNamespacesAsAContainerDoes() throws IOException {
        install("unshare", "exit 1");
    }

    private void install(String program, String script) throws IOException {
        Path bin = Files.createDirectory(home.resolve("bin"));
        Files.writeString(bin.resolve(program), "#!/bin/sh\n" + script).toFile().setExecutable(true);
        shell = shell.with(Map.of("PATH", bin + ":" + System.getenv("PATH")));
    }

    private OnbaiProcess serve() {
        return shell.start("serve", "--content", "net", "--port", "0");
    }

    private OnbaiProcess addStudent(String email) {
        return shell.typing(Client.PASSWORD)
                .start("user", "add", email, "--name=A", "--role=student", "--password-stdin");
    }

    private static void answer(Client student, String typed) {
        student.post(SampleCourse.ITEM + "/answers", Map.of("answer", List.of(typed)))
                .expect(200);
    }

    private static int attempts(Client student) {
        return student.get(SampleCourse.ITEM).expect(200).json().get("attempts").asInt();
    }
}
