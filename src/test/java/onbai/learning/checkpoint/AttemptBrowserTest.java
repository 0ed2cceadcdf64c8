package onbai.learning.checkpoint;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FormData;
import com.microsoft.playwright.options.RequestOptions;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class AttemptBrowserTest {
    private static final String SUBMIT = "#Submit button";

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    private Client student;
    private Browser browser;
    private Page page;
    private String inApi;
    private String address;

    @BeforeEach
    void startAnAttempt() {
        var course = courses.publishLesson(
                "---\nkind: checkpoint\nminutes: 10\n---\n# Test\n\n" + TaughtCourse.blank("word", "right"));
        student = Client.visitor().signUp("Lan");
        student.post(course.api() + "/lessons/lesson/attempts", Map.of()).expect(200);
        inApi = course.api() + "/lessons/lesson/attempts/1";
        address = "/checkpoints/" + course.slug() + "/lesson/attempts/1";
        browser = new Browser().signIn(student.email());
        page = browser.open(address);
        page.onDialog(Dialog::accept);
    }

    @AfterEach
    void close() {
        browser.close();
    }

    @Test
    void whatIsSubmittedIsWhatThePageShows() {
        type(page, "first", "Saved");
        Page other = page.context().newPage();
        other.navigate(address);
        type(other, "second", "Saved");
        assertThat(page.locator(".gap")).hasValue("second");
        other.close();

        saveOnAnotherDevice("right");
        page.locator(SUBMIT).press("Enter");
        assertThat(page.locator("[data-warning=elsewhere]")).isVisible();
        assertThat(page.locator(".gap")).hasValue("right");
        browser.inspect("attempt-changed-elsewhere");
        page.locator(SUBMIT).press("Enter");
        assertThat(page.locator(".result")).containsText("100%");
    }

    @Test
    void aPageLeftOpenSavesNothingIntoTheAttemptOfWhoeverSignsInNext() {
        Client next = Client.visitor().signUp("Minh");
        next.post(inApi.replaceFirst("/1$", ""), Map.of()).expect(200);
        signInFromAnotherTab(next);
        type(page, "mine", "Another account has signed in");
        assertThat(next.get(address).expect(200).html().select(".gap").val()).isEmpty();

        signInFromAnotherTab(student);
        assertThat(page.locator("[data-receipt] [data-saved]")).isVisible();
        assertThat(student.get(address).html().select(".gap").val()).isEqualTo("mine");
    }

    private void signInFromAnotherTab(Client person) {
        page.context().clearCookies();
        var form = FormData.create().set("email", person.email()).set("password", Client.PASSWORD);
        assertThat(page.request().post("/sign-in", RequestOptions.create().setForm(form)))
                .isOK();
    }

    @Test
    void anAnswerTypedOfflineOutlivesItsTabButNotANewerAnswerOrASignOut() {
        typeOfflineAndComeBack("offline");
        assertThat(page.locator("[data-receipt]")).hasText("Saved");
        assertThat(student.get(inApi).body()).contains("offline");

        page.context().setOffline(true);
        type(page, "older", "Not saved");
        page.close();
        saveOnAnotherDevice("newer");
        comeBack();
        assertThat(page.locator(".offer")).isVisible();
        assertThat(page.locator(".gap")).hasValue("newer");

        page.navigate("/account");
        assertThat(page.evaluate("JSON.stringify(localStorage)")).asString().contains("older");
        page.click("[action='/sign-out'] button");
        page.waitForSelector("html:not([data-signed-in])");
        page.waitForLoadState();
        assertThat(page.evaluate("JSON.stringify(localStorage)")).isEqualTo("{\"kept for\":\"\\\"visitor\\\"\"}");
    }

    @Test
    void submittingOfflineStaysOnThePageAndAWarningEndsWithItsCause() {
        page.context().setOffline(true);
        type(page, "right", "Not saved");
        page.locator(SUBMIT).press("Enter");
        assertThat(page.locator("[data-warning=unsaved]")).isVisible();
        page.context().setOffline(false);
        page.press(".gap", "Enter");
        assertThat(page.locator("[data-warning=unsaved]")).isHidden();

        page.context().setOffline(true);
        page.locator(SUBMIT).press("Enter");
        assertThat(page.locator("#Submit [data-failure]")).containsText("could not be reached");
        page.context().setOffline(false);
        page.locator(SUBMIT).press("Enter");
        assertThat(page.locator(".result")).containsText("100%");
    }

    @Test
    void aClockThatEndsOfflineWaitsForTheNetworkAndSaysWhatMissedIt() {
        type(page, "right", "Saved");
        page.context().setOffline(true);
        type(page, "late", "Not saved");
        clock.advance(Duration.ofMinutes(11));
        page.clock()
                .setFixedTime(
                        System.currentTimeMillis() + Duration.ofMinutes(11).toMillis());
        assertThat(page.locator("[data-warning=timeUp]")).isVisible();
        page.context().setOffline(false);
        assertThat(page.locator("[data-receipt]")).containsText("was not saved");
        browser.inspect("attempt-too-late");
        page.click("[data-warning=tooLate] a");
        assertThat(page.locator(".result")).containsText("100%");
    }

    @Test
    void aClosingTimeThatIsSetDuringAnAttemptReachesItsClock() {
        var course = TaughtCourse.of(courses.publishLesson(TaughtCourse.checkpoint(1, TaughtCourse.blank("b", "c"))));
        course.schedule("lesson", "closes", clock.instant().plus(Duration.ofDays(5)));
        course.fillIn(student, "lesson");
        page.clock().install();
        page.navigate("/checkpoints/" + course.folder().slug() + "/lesson/attempts/1");
        assertThat(page.locator("[data-dates]")).containsText("Closes");
        assertThat(page.locator("[role=timer]")).isHidden();

        course.schedule("lesson", "closes", clock.instant().plus(Duration.ofMinutes(150)));
        page.clock().fastForward("01:01");

        assertThat(page.locator("[role=timer]")).hasText(Pattern.compile("2:[23]\\d:\\d\\d"));
        assertThat(page.locator("[role=timer]")).isVisible();
    }

    private void typeOfflineAndComeBack(String answer) {
        page.context().setOffline(true);
        type(page, answer, "Not saved");
        page.close();
        comeBack();
    }

    private void comeBack() {
        page.context().setOffline(false);
        page = page.context().newPage();
        page.navigate(address);
    }

    private void saveOnAnotherDevice(String answer) {
        student.post(inApi + "/answers/1", Map.of("answer", List.of(answer))).expect(200);
    }

    private static void type(Page page, String answer, String receipt) {
        page.fill(".gap", answer);
        assertThat(page.locator("[data-receipt]")).containsText(receipt);
    }
}
