package onbai.operating.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import onbai.testing.Client;
import onbai.testing.OnbaiProcess;
import onbai.testing.OnbaiProcess.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreviewIT {

    @Test
    void followsSavesAndLeavesNothingBehindEvenAfterAKill(@TempDir Path home) throws IOException {
        SampleCourse course = SampleCourse.in(home);
        Path temporary = Files.createDirectory(home.resolve("tmp"));
        Shell shell = Shell.in(home)
                .with(Map.of(
                        "ONBAI_JAVA_OPTIONS", "-Djava.io.tmpdir=tmp",
                        "ONBAI_DATABASE_URL", "the real site's, which a preview must not read"));

        List<ProcessHandle> orphans;
        try (OnbaiProcess killed = shell.start("preview", "net", "--port", "0")) {
            killed.visitor();
            orphans = killed.servers();
            killed.kill();
        }

        try (OnbaiProcess preview = shell.start("preview", "net", "--port", "0")) {
            Client author = preview.visitor();
            assertThat(author.get(SampleCourse.LESSON).body()).contains("First wording.");
            course.write("Saved again.");
            await().until(() -> author.get(SampleCourse.LESSON).body().contains("Saved again."));
            assertThat(temporary).isDirectoryContaining("glob:**/onbai-preview*");
        }

        assertThat(orphans).hasSize(2).noneMatch(OnbaiProcess::isRunning);
        assertThat(temporary).isDirectoryNotContaining("glob:**/onbai-preview*");
        assertThat(home.resolve(".onbai")).doesNotExist();
    }
}
