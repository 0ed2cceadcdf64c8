package onbai.operating.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import onbai.testing.OnbaiProcess;
import onbai.testing.OnbaiProcess.Shell;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckIT {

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
    void countsLessonsAndItemsWithoutADatabase() throws IOException {
        JsonNode report = json(shell.start("check", "net", "--json").expect(0));

        assertThat(report.at("/courses/0/slug").asText()).isEqualTo("net");
        assertThat(report.at("/courses/0/lessons").asInt()).isEqualTo(1);
        assertThat(report.at("/courses/0/items/blank").asInt()).isEqualTo(1);
        assertThat(report.at("/courses/0/items/card").asInt()).isEqualTo(1);
        assertThat(report.get("problems")).isEmpty();
        assertThat(home.resolve(".onbai")).doesNotExist();
    }

    @Test
    void anErrorFailsWithItsFileAndLine() throws IOException {
        course.breakIt();

        JsonNode problem = json(shell.start("check", "net", "--json").expect(1)).at("/problems/0");

        assertThat(problem.get("level").asText()).isEqualTo("error");
        assertThat(problem.get("file").asText()).isEqualTo("01-latency.md");
        assertThat(problem.get("line").asInt()).isEqualTo(3);
        assertThat(problem.get("message").asText()).contains("never closed");
    }

    @Test
    void aWarningDoesNotFail() throws IOException {
        course.write("A blank with no key: _____.");

        assertThat(shell.start("check", "net").expect(0).out())
                .contains("net/01-latency.md:3: warning: ", "0 errors, 1 warning");
    }

    @Test
    void printsUtf8WithNoLocale() throws IOException {
        course.write("::: blank #lỗi!\nA [[key]].\n:::");

        assertThat(shell.start("check", "net").expect(1).out()).contains("lỗi");
    }

    @Test
    void runsThroughALinkInAFolderWithSpaces() throws IOException {
        Path link = Files.createDirectory(home.resolve("my bin")).resolve("onbai");
        Files.createSymbolicLink(link, OnbaiProcess.LAUNCHER);

        assertThat(shell.through(link).start("check", "net").expect(0).out()).startsWith("net: 1 lesson");
        Files.delete(link);
    }

    @Test
    void wrongUsageIsStatusTwo() {
        shell.start("check", "nowhere").expectError(2, "nowhere");
        shell.start("check").expectError(2, "DIR", "onbai check --help");
        shell.start("user", "add", "a@example.org", "--name=A", "--role=author").expectError(2, "--course");
        assertThat(shell.start().expect(2).err()).contains("serve", "publish");
    }

    private static JsonNode json(OnbaiProcess check) throws IOException {
        return new ObjectMapper().readTree(check.out());
    }
}
