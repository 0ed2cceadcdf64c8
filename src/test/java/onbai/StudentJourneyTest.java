package onbai;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.Staff;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.Programs;
import onbai.testing.TestClock;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StudentJourneyTest {
    private static final String LESSON = """
            # Sessions

            ```java
            var session = redis.get("session:" + id);
            ```

            ::: blank #state
            A [[stateless]] server keeps sessions in [[Redis]].

            Hint: It remembers nothing.

            Why: Any replica can then answer.
            :::

            ::: card #ttl
            Front: Why must a session expire?
            Back: Abandoned keys pile up.
            :::
            """;

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    @Test
    void aStudentSignsUpAnswersReviewsOnALaterDayAndShowsOnTheInstructorsPage() {
        var course = courses.publish(Map.of("1-sessions.md", LESSON, "2-caches.md", "# Caches"));
        try (Browser browser = new Browser()) {
            Page page = browser.open(course.url());
            page.click(".course-next a");
            page.click(".lesson-tally.for-visitors a");
            page.fill("[name=name]", "Test Student");
            page.fill("[name=email]", Client.newEmail());
            page.fill("[name=password]", Client.PASSWORD);
            page.press("[name=password]", "Enter");
            assertThat(page.locator("[data-reader-name]")).hasText("Test Student");
            assertThat(page.locator(".token.keyword")).hasText("var");

            page.locator(".gap").first().focus();
            type(page, "stateless", "a cookie");
            assertThat(page.locator("#Announcer")).containsText("Partly right");
            assertThat(page.locator(".gap").last()).isFocused();
            page.keyboard().press("Control+A");
            type(page, "redis");
            assertThat(page.locator("#Announcer")).containsText("Any replica can then answer.");
            page.click(".card-back summary");
            assertThat(page.locator(".ratings [value='3']")).containsText("10 min");
            browser.inspect("lesson-answered");
            page.keyboard().press("3");
            assertThat(page.locator("[data-lesson=sessions][data-done]")).isVisible();

            page.reload();
            assertThat(page.locator(".gap").last()).hasValue("redis");
            assertThat(page.locator("[data-tally]")).hasAttribute("data-done", "");

            clock.advance(Duration.ofDays(1));
            browser.open("/");
            browser.inspect("home");
            page.click(".due a");
            page.waitForLoadState();
            assertThat(page.locator(".card-back summary")).isFocused();
            page.keyboard().press("Space");
            page.keyboard().press("4");
            assertThat(page.locator(".gap").first()).isFocused();
            type(page, "stateless", "Redis");
            assertThat(page.locator(".review-next")).isFocused();
            browser.inspect("review");
            page.keyboard().press("Enter");
            assertThat(page.locator("h1")).hasText("You are caught up");
            browser.inspect("review-done");
        }
        try (Browser browser =
                new Browser().signIn(course.staff(Staff.Role.INSTRUCTOR).email())) {
            Page page = browser.open("/teach/" + course.slug());
            assertThat(page.locator("tbody tr")).containsText(new String[] {"Test Student"});
            assertThat(page.locator("tbody .meter")).hasText("50%");
            browser.inspect("teach");
        }
    }

    @Test
    void anInputMethodsKeysAndALostConnectionLoseNothing() {
        var course = courses.publishLesson(LESSON);
        try (Browser browser = new Browser()) {
            Page page = browser.open(course.url() + "/lesson");
            page.click(".card-back summary");
            assertThat(page.locator(".ratings [value='3']")).containsText("10 min");
            Locator gap = page.locator(".gap").last();
            gap.pressSequentially("d9o65 3/");
            page.context().setOffline(true);
            gap.dispatchEvent("keydown", Map.of("key", "Enter", "isComposing", true));
            gap.dispatchEvent("keydown", Map.of("key", "Enter", "keyCode", 229));
            assertThat(page.locator(".htmx-request, .item .notice, .item[data-verdict]"))
                    .hasCount(0);

            gap.press("Enter");
            assertThat(page.locator("[data-item=state] [role=alert]")).containsText("not saved");
            assertThat(gap).hasValue("d9o65 3/");
            page.context().setOffline(false);
            gap.press("Enter");
            assertThat(page.locator("[data-item=state]")).containsText("Not saved, since you are not signed in.");
        }
    }

    @Test
    void aLessonReadsAndIsAnsweredWithoutJavaScript() {
        var course = courses.publishLesson(LESSON);
        try (Browser browser = new Browser(new NewContextOptions().setJavaScriptEnabled(false))) {
            Page page = browser.open(course.url() + "/lesson");
            page.locator(".gap").first().fill("stateless");
            page.locator(".gap").last().fill("Redis");
            page.locator(".gap").last().press("Enter");
            assertThat(page.locator(".item-verdict")).hasText("Correct.");
        }
    }

    @Test
    void theBundledLessonIsTypesetInVietnamese() {
        courses.publishBundled("scaling");
        LiveCourse course = courses.publishBundled("chiu-tai");
        try (Browser browser = new Browser(new NewContextOptions().setLocale("vi"))) {
            browser.open("/");
            browser.inspect("catalogue");
            browser.open(course.url());
            browser.inspect("course");
            browser.page().setViewportSize(390, 600);
            Page page = browser.open(course.lessons().get(0).url());
            assertThat(page.locator(".math .katex").first()).isVisible();
            Assertions.assertThat(page.requests()).noneMatch(sent -> sent.url().contains("mermaid"));
            page.locator("pre.mermaid").first().scrollIntoViewIfNeeded();
            for (String typeset : List.of("pre.mermaid svg", "table")) {
                assertThat(page.locator(typeset).first()).isVisible();
            }
            browser.inspect("lesson");
            browser.open("/nowhere");
            browser.inspect("not-found");
        }
    }

    @Test
    void aPublishedArticleServesUnchanged() throws IOException {
        var course = courses.publishLesson(
                Files.readString(Programs.corpora().resolveSibling("articles/stateless-sessions.md")));
        Assertions.assertThat(course.draft().problems()).hasSize(5);
        Client student = Client.visitor().signUp("Student");
        try (Browser browser = new Browser().signIn(student.email())) {
            Page page = browser.open(course.url() + "/lesson");
            page.locator("pre.mermaid").scrollIntoViewIfNeeded();
            assertThat(page.locator("pre.mermaid svg")).containsText("Load balancer");
            assertThat(page.locator(".prose tbody tr")).hasCount(3);
            for (LiveItem card : course.live().lesson("lesson").items()) {
                page.click("[data-item='%s'] summary".formatted(card.publicId()));
                page.click("[data-item='%s'] [value='3']:has-text('10 min')".formatted(card.publicId()));
            }
            assertThat(page.locator(".item[data-done]")).hasCount(11);
        }
    }

    private static void type(Page page, String... answers) {
        for (String answer : answers) {
            page.keyboard().type(answer);
            page.keyboard().press("Enter");
        }
    }
}
