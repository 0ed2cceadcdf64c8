package onbai.operating.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import onbai.testing.Client;
import onbai.testing.Manual;
import onbai.testing.OnbaiProcess;
import onbai.testing.OnbaiProcess.Shell;
import onbai.testing.Programs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's shell examples as they are printed. {@link ManualTest} parses those that would take long. */
@Tag("slow")
class ManualIT {
    private static final String STRICT = "set -eo pipefail\ncurl() { command curl -sS --fail-with-body \"$@\"; }\n";

    @TempDir
    Path home;

    @Test
    void theExamplesWork() throws IOException {
        Programs.require("curl");
        Programs.require("jq");
        String scaling = Path.of("content/scaling").toAbsolutePath().toString();
        Shell shell = Shell.in(home);
        try (OnbaiProcess site = shell.start("serve", "--content", scaling, "--port", "0")) {
            Client visitor = site.visitor();
            OnbaiProcess author = run(
                    visitor,
                    sh("authors", "onbai new"),
                    "echo 'One more paragraph.' >> my-course/01-first-lesson.md\n",
                    sh("publishing", "rollback"));
            OnbaiProcess others = run(
                    visitor,
                    "TOKEN=" + tokenOfAStudentWithACard(visitor) + "\n",
                    sh("api", "$api/me"),
                    sh("lab", "prediction"),
                    "curl -H \"Authorization: Bearer $TOKEN\" http://127.0.0.1:8080/export/cards.apkg -o deck.apkg\n",
                    sh("importing", "deck.apkg"));

            assertThat(author.expect(0).out()).contains("0 errors, 0 warnings", "my-course: 1 lesson");
            assertThat(others.expect(0).out()).contains("\"name\":\"Lan\"", "\"counted\":", "1 imported");
            assertThat(home.resolve("questions.gift")).content().contains("[tag:flashcard]");
            await().untilAsserted(() -> assertThat(visitor.get("/courses/my-course/first-lesson")
                            .expect(200)
                            .body())
                    .doesNotContain("One more paragraph."));
        }
    }

    private static String sh(String page, String phrase) {
        return Manual.page(page).example("sh", phrase).replaceAll("(?m)^\\./onbai preview .*\n", "");
    }

    private OnbaiProcess run(Client site, String... parts) {
        String script = STRICT
                + String.join("", parts)
                        .replace("http://127.0.0.1:8080", site.site())
                        .replace("./onbai", "'" + OnbaiProcess.LAUNCHER + "'");
        return Shell.in(home).through(Programs.require("bash")).start("-c", script);
    }

    private static String tokenOfAStudentWithACard(Client visitor) {
        Client student = visitor.signUp("Minh");
        String course = "/api/v1/courses/scaling";
        String card = student.get(course).json().findParents("type").stream()
                .filter(item -> item.get("type").asText().equals("card"))
                .findFirst()
                .orElseThrow()
                .get("id")
                .asText();
        student.post(course + "/items/" + card + "/answers", Map.of("rating", 3))
                .expect(200);
        return student.headers().get("Authorization").replace("Bearer ", "");
    }
}
