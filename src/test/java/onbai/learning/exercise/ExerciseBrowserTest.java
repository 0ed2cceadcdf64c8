package onbai.learning.exercise;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Route;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class ExerciseBrowserTest {
    private static final String EDITOR = ".CodeMirror-code";

    @Inject
    Courses courses;

    @Test
    void aStudentSolvesAnExerciseByKeyboard() {
        Courses.Folder course = courses.publish(Sample.course());
        String lesson = course.url() + "/lesson";
        try (var browser = new Browser()) {
            Page page = browser.open(lesson);
            Keyboard keys = page.keyboard();
            page.getByText("Open the exercise").press("Enter");
            assertThat(page.getByText("Sign in to write your solution")).isVisible();
            String address = page.url() + "?language=javascript";

            browser.signIn(Client.visitor().signUp("Coder").email()).open(address);
            page.locator(".tabs a").last().focus();
            keys.press("Tab");
            assertThat(page.locator(EDITOR)).isFocused();
            keys.press("Tab");
            assertThat(page.getByText("Run the examples")).isFocused();
            keys.press("Shift+Tab");

            retypeBody(keys, "return s + * s;");
            keys.press("Control+Enter");
            assertThat(page.locator("#Announcer")).containsText("does not compile");
            assertThat(page.locator(EDITOR + " > div:has(.line-note)")).containsText("return s + * s;");

            retypeBody(keys, "console.log({s}); return '<b>' + s;");
            keys.press("Control+Enter");
            assertThat(page.locator(".calls strong")).hasText("✗ \"<b>ab\"");
            assertThat(page.locator("#Results details pre")).hasText("{\"s\":\"ab\"}");
            assertThat(page.locator(".line-note")).hasCount(0);
            browser.inspect("exercise-failed");

            retypeBody(keys, "return s + s;");
            assertThat(page.locator("#Saved")).hasText("Draft saved");
            page.reload();
            page.locator(EDITOR).focus();
            keys.press("Tab");
            keys.press("Shift+Tab");
            keys.press("ArrowDown");
            keys.press("Tab");
            assertThat(page.locator(EDITOR)).isFocused();
            keys.press("Escape");
            keys.press("Tab");
            keys.press("Tab");
            keys.press("Enter");
            assertThat(page.locator("#Announcer")).containsText("Passed 2 of 2.");
            page.getByText("Compare yours").press("Enter");
            assertThat(page.locator("#Results code")).containsText(Sample.SOLUTION_MARKER);
            assertThat(page.locator(".history li")).hasCount(1);
            browser.inspect("exercise-passed");

            page.locator("#Results .notice a").press("Enter");
            assertThat(page.locator(".item[data-done]")).containsText("Say it twice");
        }
    }

    @Test
    void anEndlessLoopGetsItsVerdictWithoutARefresh() {
        Courses.Folder course = courses.publish(Sample.course());
        try (var browser = new Browser().signIn(Client.visitor().signUp("Coder").email())) {
            Page page = browser.open("/exercises/" + course.slug() + "/echo?language=javascript");
            type(page, "while (true);");
            page.keyboard().press("Control+Enter");
            assertThat(page.locator("#Results")).containsText("ran out of time");
        }
    }

    @Test
    void nothingButTheStudentsOwnChoiceReplacesADraft() {
        Courses.Folder course = courses.publish(Sample.course());
        Client student = Client.visitor().signUp("Coder");
        String exercise = "/exercises/" + course.slug() + "/echo";
        try (var browser = new Browser().signIn(student.email())) {
            Page page = browser.open(exercise + "?language=javascript");
            Locator editor = page.locator(EDITOR);
            type(page, "return 'submitted';");
            page.click("[name=trial][value=false]");
            assertThat(page.locator(".history li")).hasCount(1);

            page.route("**/draft", Route::abort);
            type(page, "return 'draft';");
            page.reload();
            assertThat(editor).containsText("'draft'");
            page.unrouteAll();

            page.click(".history a");
            assertThat(page.locator(".opened")).containsText("'submitted'");
            browser.inspect("exercise-opened");
            page.click("[name=trial][value=true]");
            assertThat(page.locator(".calls strong")).containsText("draft");

            page.onceDialog(Dialog::dismiss);
            page.click("button:text('Start over')");
            assertThat(editor).containsText("'draft'");
            page.onceDialog(Dialog::accept);
            page.click("button:text('Start over')");
            assertThat(editor).containsText("return s;");
            page.keyboard().press("Control+z");
            assertThat(editor).containsText("'draft'");

            Page other = page.context().newPage();
            other.navigate(page.url());
            type(other, "return 'other tab';");
            assertThat(editor).containsText("'other tab'");
            other.close();

            student.submit(exercise + "/draft", "language", "javascript", "source", "// other device");
            page.evaluate("dispatchEvent(new Event('focus'))");
            assertThat(editor).containsText("other device");

            // As a phone's keyboard writes: with no key event, and in the same instant as the tap.
            editor.click();
            Request run = page.waitForRequest("**" + exercise, () -> page.evaluate("""
                    document.execCommand("insertText", false, "LAST");
                    document.querySelector("[name=trial]").click();"""));
            assertThat(run.postData()).contains("LAST");
        }
    }

    private static void type(Page page, String body) {
        page.locator(EDITOR).focus();
        retypeBody(page.keyboard(), body);
    }

    private static void retypeBody(Keyboard keys, String body) {
        for (String key : new String[] {"Control+Home", "ArrowDown", "ArrowDown", "Shift+End", "Delete"}) {
            keys.press(key);
        }
        keys.type(body);
    }
}
