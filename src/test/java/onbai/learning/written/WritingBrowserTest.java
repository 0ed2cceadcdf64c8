package onbai.learning.written;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.TaughtCourse;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class WritingBrowserTest {
    @Inject
    Courses courses;

    @Test
    void aDraftOutlastsALostNetworkAndASecondTabAndIsHandedInWithAPhoto() throws IOException {
        EssayClass essays = EssayClass.in(courses);
        Client student = Client.visitor().signUp("Student");
        String lesson = essays.course().folder().url() + "/essay";
        try (Browser browser = new Browser().signIn(student.email())) {
            Page page = browser.open(lesson);
            page.onDialog(Dialog::accept);
            page.route("**/draft", Route::abort);
            page.fill("textarea", "Since $\\rho < 1$.");
            assertThat(page.locator("[data-preview] .katex")).isVisible();
            assertThat(page.locator("[data-draft-state]")).containsText("Not saved");
            page.reload();
            page.unrouteAll();
            assertThat(page.locator("textarea")).hasValue("Since $\\rho < 1$.");
            assertThat(page.locator("[data-draft-state]")).containsText("Draft saved");

            student.submit(essays.url() + "/draft", "text", "From the phone.", "revision", "1")
                    .expect(303);
            page.fill("textarea", "Since $\\rho < 1$, it floats.");
            assertThat(page.locator("textarea")).hasValue("From the phone.");
            page.click(".offer button");
            page.setInputFiles("[type=file]", photo());
            assertThat(page.locator("[data-attached] img")).isVisible();
            browser.inspect("written-draft");

            page.click("text=Hand in");
            assertThat(page.locator(".item[data-done] .written-text")).containsText("it floats");
            essays.tick(
                            essays.course().instructor(),
                            essays.next(essays.course().instructor()),
                            1)
                    .expect(303);
            page.reload();
            assertThat(page.locator(".written-mark")).containsText("3 out of 5");
            browser.inspect("written-marked");
        }
    }

    @Test
    void anAttemptTakesTextAndFiles() throws IOException {
        var exam = new EssayClass(
                TaughtCourse.of(courses.publish(Map.of("exam.md", TaughtCourse.checkpoint(1, EssayClass.ITEM)))));
        Client student = Client.visitor().signUp("Student");
        exam.course().fillIn(student, "exam");
        try (Browser browser = new Browser().signIn(student.email())) {
            Page page = browser.open("/checkpoints/" + exam.course().folder().slug() + "/exam/attempts/1");
            page.setInputFiles("[type=file]", photo());
            assertThat(page.locator("[data-receipt] [data-saved]")).isVisible();
            page.fill("textarea", "See the photo.\nTwo lines.");
            page.click("#Submit button");
            assertThat(page.locator(".result")).containsText("provisional");
            assertThat(page.locator(".written")).containsText("Two lines.");
            assertThat(page.locator(".written img")).isVisible();
        }
    }

    private static FilePayload photo() throws IOException {
        return new FilePayload(
                "page 1.png", "image/png", Files.readAllBytes(java.nio.file.Path.of("docs/screenshot.png")));
    }
}
