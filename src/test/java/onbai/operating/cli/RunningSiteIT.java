package onbai.operating.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import onbai.testing.Client;
import onbai.testing.Manual;
import onbai.testing.OnbaiProcess;
import onbai.testing.OnbaiProcess.Shell;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands run beside one {@code serve}. */
class RunningSiteIT {

    @TempDir
    static Path home;

    private static Shell shell;
    private static SampleCourse course;
    private static OnbaiProcess site;
    private static Client visitor;

    @BeforeAll
    static void serve() throws IOException {
        // A settings file often leaves values empty, which must be the same as leaving them out.
        shell = Shell.in(home).with(Maps.toMap(Manual.page("commands").find("`(ONBAI_[A-Z_]+)`"), name -> ""));
        course = SampleCourse.in(home);
        site = shell.start("serve", "--content", "net", "--port", "0");
        visitor = site.visitor();
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void startsQuietlyInAPrivateFolder() throws IOException {
        visitor.get("/q/health/ready").expect(200);
        assertThat(visitor.get(SampleCourse.LESSON).expect(200).body()).contains("Độ trễ");
        assertThat(site.out()).contains("one-time link: " + visitor.site() + "/");
        assertThat(site.err()).isEmpty();
        assertThat(Files.getPosixFilePermissions(home.resolve(".onbai")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void publishesWithoutARestartButNeverABrokenFile() throws IOException {
        course.write("Second wording.");
        shell.start("publish", "net", "--dry-run").expect(0);
        assertThat(lesson()).contains("First wording.");

        assertThat(shell.start("publish", "net").expect(0).out()).startsWith("net: 1 lesson");
        await().until(() -> lesson().contains("Second wording."));

        course.breakIt();
        assertThat(shell.start("publish", "net").expect(1).err()).contains("net/01-latency.md:3: error: ");
        assertThat(lesson()).contains("Second wording.");
    }

    @Test
    void addsAnInstructor() {
        String email = Client.newEmail();

        addInstructor(email, Client.PASSWORD + "\r\n").expect(0);

        visitor.signIn(email).get("/teach/net").expect(200);
    }

    @Test
    void givesNoRoleToWhoeverTookTheAddressFirst() {
        String email = Client.newEmail();
        Client squatter = visitor.signUp(email, "Squatter");

        addInstructor(email, "the teacher's own password").expectError(1, "already has an account");

        squatter.get("/teach/net").expect(403);
    }

    @Test
    void refusesATakenPort() {
        String port = String.valueOf(URI.create(visitor.site()).getPort());

        shell.start("serve", "--port", port, "--data", "other").expectError(1, "127.0.0.1:" + port);
    }

    @Test
    void refusesASecondSiteOnItsFolder() {
        shell.start("serve", "--port", "0").expectError(1, "Another onbai serve", ".onbai");

        visitor.signUp("Still served");
    }

    private static OnbaiProcess addInstructor(String email, String password) {
        return shell.typing(password)
                .start("user", "add", email, "--name=Thu", "--role=instructor", "--course=net", "--password-stdin");
    }

    private static String lesson() {
        return visitor.get(SampleCourse.LESSON).expect(200).body();
    }
}
