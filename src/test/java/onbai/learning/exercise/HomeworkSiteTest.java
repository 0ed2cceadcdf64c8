package onbai.learning.exercise;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.Map;
import onbai.platform.sandbox.Survey;
import onbai.platform.sandbox.Toolchain;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class HomeworkSiteTest {
    private static final String HELP = "def joined(a, b):\n    return a + b\n";
    private static final String ECHO = "from help import joined\ndef twice(s): return joined(s, s)\n";

    @Inject
    Courses courses;

    private Courses.Folder course;
    private Client student;

    @BeforeEach
    void publish() {
        Sample.assumeWorks(Toolchain.PYTHON);
        Sample.assumeWorks(Survey.FOLDER);
        Map<String, String> folder = new HashMap<>(TestFilesTest.UNITTEST);
        folder.putAll(Map.of(
                "task.md",
                "# Echo\n\nSay it twice.",
                "starter/help.py",
                "def joined(a, b):\n    return a\n",
                "starter/echo.py",
                ECHO,
                "solution/echo.py",
                ECHO,
                "solution/help.py",
                HELP + "# " + Sample.SOLUTION_MARKER));
        Map<String, String> files = new HashMap<>(Map.of(
                "lesson.md",
                        "# Code\n\n::: code #echo exercise=echo tries=2\n:::\n\n::: code #rivers exercise=rivers\n:::\n",
                "exercises/rivers/task.md", "# Rivers\n\nList the long ones.",
                "exercises/rivers/schema.sql", "create table river (name text, km real);",
                "exercises/rivers/data.sql",
                        "insert into river values ('Mekong', 4350), ('<b>Hồng', 1149), ('Đà', null);",
                "exercises/rivers/starter.sql", "select * from river",
                "exercises/rivers/solution.sql", "select * from river where km > 1000"));
        folder.forEach((path, text) -> files.put("exercises/echo/" + path, text));
        course = courses.publish(files);
        student = Client.visitor().signUp("An");
    }

    @Test
    void filesGoByPathTriesAreCountedAndNothingHiddenComesOut() {
        String before = course.item(student, "echo").toString();
        assertThat(before).contains("help.py", "test_first").doesNotContain("quokka", Sample.SOLUTION_MARKER);
        assertThat(send(Map.of("test_echo.py", "")).expect(400).body()).contains("It has: echo.py, help.py");
        student.submit(page() + "/solution").expect(409);

        JsonNode reply = send(Map.of("help.py", "def joined(a, b): return a + b if len(a) < 3 else 1 / 0"))
                .expect(200)
                .json();
        assertThat(reply.get("score").asDouble()).isEqualTo(0.5);
        assertThat(reply.at("/hidden/0/fault").asText()).isEqualTo("EXCEPTION");
        send(Map.of("help.py", "")).expect(200);
        assertThat(send(Map.of("help.py", HELP)).expect(409).body()).contains("2 times");

        assertThat(student.get(course.api() + "/grade")
                        .json()
                        .at("/work/0/score")
                        .asDouble())
                .isEqualTo(0.5);
        assertThat(reply
                        + student.get(page()).body()
                        + student.get("/account/data.json").expect(200).body())
                .doesNotContain("quokka", Sample.SOLUTION_MARKER);
        student.submit(page() + "/solution").expect(303);
        assertThat(course.item(student, "echo").at("/solutions/python/help.py").asText())
                .contains(Sample.SOLUTION_MARKER);
    }

    @Test
    void eachFileHasATabAndADraftAndMayBeUploaded() {
        try (Browser browser = new Browser().signIn(student.email())) {
            Page page = browser.open(page());
            page.click("button:text('Run the examples')");
            assertThat(page.locator("details[open] .diff [data-side=EXPECTED]")).hasText("'abab'");
            browser.inspect("exercise-tests");

            upload(page, "HELP.py", "def joined(a, b):\r\n    return a + c\r\n");
            assertThat(page.locator("#Saved")).hasText("Draft saved");
            page.reload();
            page.click("button:text('Run the examples')");
            assertThat(page.locator(".file-tabs [aria-pressed=true]")).hasText("help.py");
            assertThat(page.locator(".line-note")).containsText("NameError");
            browser.inspect("exercise-trace");

            upload(page, "notes.txt", "");
            assertThat(page.locator("#Program .notice")).containsText("notes.txt: no tab has this name");
            upload(page, "help.py", HELP);
            page.click("button:text('Submit')");
            assertThat(page.locator("#Results")).containsText("Passed 4 of 4");
            assertThat(page.locator("#Results")).containsText("1 submission is left");

            page.onDialog(dialog -> dialog.accept());
            page.click("button:text('Start over')");
            assertThat(page.locator("[name='file:help.py']")).hasValue("def joined(a, b):\n    return a\n");

            browser.open("/exercises/" + course.slug() + "/rivers");
            page.click("button:text('Run the examples')");
            assertThat(page.locator(".query-results .odd")).hasText("✗ ĐàNULL");
            browser.inspect("exercise-query");
        }
    }

    private static void upload(Page page, String name, String text) {
        page.waitForFileChooser(() -> page.click("#Upload"))
                .setFiles(new FilePayload(name, "text/plain", text.getBytes(UTF_8)));
    }

    private Client.Reply send(Map<String, String> files) {
        return student.post(course.api() + "/items/echo/answers", Map.of("language", "python", "files", files));
    }

    private String page() {
        return "/exercises/" + course.slug() + "/echo";
    }
}
