package onbai.authoring.publishing;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PreviewTest {
    private static final String LONG = "# Long\n\n" + "A paragraph.\n\n".repeat(150);

    /** The shared test site is no preview, so its pages do not load the script themselves. */
    private static final String LOAD_SCRIPT = """
            addEventListener("DOMContentLoaded", () =>
              import(new URL("preview.js", document.querySelector("script[src$='site.js']").src)))""";

    @Inject
    Courses courses;

    @Inject
    Preview preview;

    @Test
    void aSaveRefreshesThePageInPlaceAndShowsItsProblems() throws Exception {
        var course = courses.publishLesson(LONG + "First.");
        Client.visitor().get("/preview").expect(404);
        AutoCloseable watch = preview.watch(course.path());
        try (watch;
                Browser browser = new Browser()) {
            browser.page().addInitScript(LOAD_SCRIPT);
            Page page = browser.open(course.url() + "/lesson");
            page.evaluate("scrollTo({top: 2000, behavior: 'instant'})");

            course.write("lesson.md", LONG + "Second, with a [dead link](gone.md).");
            assertThat(page.locator(".preview-problems summary")).hasText("No errors, 1 warning");
            assertThat(page.locator("main")).containsText("Second");
            page.waitForFunction("scrollY === 2000");

            course.write("lesson.md", LONG + "::: card\nFront: <b>No end");
            assertThat(page.locator(".preview-problems .bad").first()).containsText("lesson.md:303");
            assertThat(page.locator("main")).containsText("Second");
            browser.inspect("preview");
            assertThat(Client.visitor()
                            .with("Accept-Language", "vi")
                            .get("/preview/problems")
                            .body())
                    .contains("Lỗi");

            course.write("lesson.md", LONG + "Third.");
            assertThat(page.locator("main")).containsText("Third");
            assertThat(page.locator(".preview-problems")).hasCount(0);
        }
    }

    @Test
    void aFileThatIsReadInTheMiddleOfASaveIsNotPublished() {
        var course = courses.publishLesson("First.");
        var content = new ContentFolder(course.path(), QuestionTypes.RULES);
        List<Long> editions = new ArrayList<>();
        try {
            for (String text : List.of("First.", "", "Second.", "Second.")) {
                course.write("lesson.md", text);
                preview.publishIfSaved(content);
                editions.add(preview.edition().orElseThrow().number());
            }
        } finally {
            preview.forget();
        }

        assertThat(editions).containsExactly(1L, 1L, 1L, 2L);
        assertThat(Client.visitor().get(course.url() + "/lesson").body()).contains("Second.");
    }
}
