package onbai.learning.review;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static onbai.testing.TaughtCourse.card;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class ReviewBrowserTest {
    private static final String EASY = ".ratings [value='4']";

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    private Client student;

    @BeforeEach
    void makeThreeCardsDue() {
        var course = courses.publishLesson(card("a") + card("b") + card("c"));
        student = Client.visitor().signUp("Lan");
        List.of("a", "b", "c").forEach(id -> course.rate(student, id, 3).expect(200));
        clock.advance(Duration.ofDays(1));
    }

    @Test
    void aRatingAfterASignOutElsewhereSaysSoAndMovesNothing() {
        try (Browser browser = new Browser().signIn(student.email())) {
            Page page = browser.open("/review");
            Page other = page.context().newPage();
            other.navigate("/account");
            other.click("[action='/sign-out'] button");
            other.waitForSelector("html:not([data-signed-in])");

            page.click(".card-back summary");
            page.click(EASY);
            assertThat(page.locator(".item .notice.bad")).containsText("Your session has ended");
            assertThat(page.locator("#Review .badge")).containsText("3");
        }
    }

    @Test
    void aDoubleTapOnlyRatesAndASuspensionCanBeUndone() {
        try (Browser browser =
                new Browser(new NewContextOptions().setLocale("en").setHasTouch(true)).signIn(student.email())) {
            browser.page().setViewportSize(390, 800);
            Page page = browser.open("/review");
            page.tap(".card-back summary");
            // The page's clock stands still, so that the taps are a pair however slow the machine is.
            page.clock().setFixedTime(1_000_000);
            page.locator(EASY).click(new Locator.ClickOptions().setTrial(true));
            BoundingBox easy = page.locator(EASY).boundingBox();
            double x = easy.x + easy.width / 2;
            double y = easy.y + easy.height / 2;
            page.touchscreen().tap(x, y);
            assertThat(page.locator("#Review .badge")).containsText("2");
            page.locator(".review-suspend button")
                    .evaluate(
                            "(button, [x, y]) => button.style = `position: fixed; left: ${x - 20}px; top: ${y - 20}px`",
                            List.of(x, y));
            page.touchscreen().tap(x, y);
            page.reload();
            assertThat(due()).isEqualTo(2);

            page.clock().setFixedTime(2_000_000);
            String item = page.getAttribute(".item", "data-item");
            page.tap(".review-suspend button");
            assertThat(page.locator("form.notice")).containsText("Suspended");
            assertThat(due()).isEqualTo(1);
            browser.inspect("review-suspended");
            page.locator("form.notice button").press("Enter");
            assertThat(page.locator(".item")).hasAttribute("data-item", item);
            assertThat(due()).isEqualTo(2);
        }
    }

    @Test
    void spaceTurnsTheCardItsSoundPlaysAndABlankNamesTheUndoThatWorksInIt() throws IOException {
        student = Client.visitor().signUp("Minh");
        var course = courses.publishLesson("# Keys").writeSilence("word.wav", 30);
        course.write("lesson.md", """
                ::: card #heard
                Front: ![Listen](word.wav)

                <details><summary>Hint</summary>A greeting</details>

                Back: Hello
                :::

                """ + TaughtCourse.blank("typed", "zebra")).publish();
        course.rate(student, "heard", 3).expect(200);
        course.answer(student, "typed", "wrong").expect(200);
        clock.advance(Duration.ofDays(1));
        try (Browser browser = new Browser().signIn(student.email())) {
            Page page = browser.open("/review");
            page.evaluate("document.querySelector('audio').pause(); document.querySelector('audio').currentTime = 20");
            page.keyboard().press("r");
            page.waitForFunction(
                    "() => { const { paused, currentTime } = document.querySelector('audio'); return !paused && currentTime < 20; }");
            page.keyboard().press("Space");
            assertThat(page.locator("details[open]")).hasClass("card-back");
            page.keyboard().press("4");

            assertThat(page.locator(".gap")).isFocused();
            assertThat(page.locator("#Undo kbd")).hasText("Ctrl+Z");
            page.keyboard().press("Control+z");
            assertThat(page.locator(".item")).hasAttribute("data-item", "heard");
            page.waitForFunction("() => !document.querySelector('audio').paused");
            assertThat(due()).isEqualTo(2);
        }
    }

    private int due() {
        return student.get("/api/v1/review").expect(200).json().get("due").asInt();
    }
}
