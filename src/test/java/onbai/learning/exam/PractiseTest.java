package onbai.learning.exam;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.card;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PractiseTest {

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    private Courses.Folder course;
    private Client student;

    @BeforeEach
    void study() {
        course = courses.publish(Map.of(
                "a.md", "# First\n\n" + card("easy") + card("hard"),
                "b.md", "# Second\n\n" + card("good") + blank("unmet", "right") + blank("missed", "right"),
                "c.md", "---\naccess: premium\n---\n# Paid\n\n" + card("paid"),
                "d.md", TaughtCourse.checkpoint(1, blank("graded", "right"))));
        student = Client.visitor().signUp("Lan");
        Map.of("easy", 4, "good", 3, "hard", 2)
                .forEach((card, rating) -> course.rate(student, card, rating).expect(200));
        course.answer(student, "missed", "wrong").expect(200);
        clock.advance(Duration.ofDays(1));
    }

    @Test
    void itTakesTheWeakestFirstAndNothingThatIsLockedOrGraded() {
        String whole = "/practise?course=" + course.slug();
        String lesson = whole + "&lesson=";

        assertThat(asked(whole)).containsExactly("missed", "unmet", "hard", "good", "easy");
        assertThat(asked(lesson + course.live().lesson("a").id())).containsExactly("hard", "easy");
        assertThat(asked(lesson + course.live().lesson("c").id() + "&lesson="
                        + course.live().lesson("d").id()))
                .isEmpty();
        assertThat(asked(whole + "&at=99&again=" + course.live().item("paid").id()))
                .isEmpty();
        assertThat(asked("/practise?misses=true")).containsExactly("missed");
        clock.advance(Duration.ofDays(14));
        student = Client.visitor().signIn(student.email());
        assertThat(asked("/practise?misses=true")).isEmpty();
    }

    @Test
    void aMissComesAgainAndNoScheduleMoves() {
        String log = student.get("/export/reviews.csv").expect(200).body();
        try (Browser browser = new Browser().signIn(student.email())) {
            Page page = browser.open(course.url());
            page.getByText("Before an exam").click();
            page.getByLabel("Second").check();
            page.getByText("Practise lessons").click();

            answer(page, "missed", "right");
            assertThat(page.locator(".item")).containsText("unmet");
            page.fill(".gap", "wrong");
            page.keyboard().press("Enter");
            assertThat(page.locator(".item")).hasAttribute("data-verdict", "wrong");
            answer(page, "unmet", "right");

            assertThat(page.locator(".card-back > summary")).isFocused();
            page.keyboard().press("Space");
            browser.inspect("practise-card");
            page.keyboard().press("3");
            assertThat(page.locator(".badge.warn")).hasText("Once more");
            answer(page, "unmet", "right");
            assertThat(page.locator("h1")).hasText("You have practised 3 items");
        }
        assertThat(student.get("/export/reviews.csv").body()).isEqualTo(log);
    }

    private static void answer(Page page, String item, String text) {
        assertThat(page.locator(".item")).hasAttribute("data-item", item);
        page.waitForLoadState();
        page.fill(".gap", text);
        page.keyboard().press("Enter");
        assertThat(page.locator(".review-next")).isFocused();
        page.keyboard().press("Enter");
    }

    private List<String> asked(String start) {
        List<String> ids = new ArrayList<>();
        Document page = student.get(start).expect(200).html();
        while (!page.select(".item").isEmpty()) {
            ids.add(page.select(".item-prompt").text().replaceFirst("(What is|The word of) (\\w+).*", "$2"));
            page = student.get(
                            page.select(".review-next, [aria-keyshortcuts=3]").attr("href"))
                    .html();
        }
        return ids;
    }
}
