package onbai.learning.offline;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.card;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import onbai.platform.database.Sql;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TestClock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class OfflineBrowserTest {

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    @Inject
    Sql sql;

    private Courses.Folder course;
    private Client student;
    private Instant start;

    @BeforeEach
    void makeItemsDue() throws IOException {
        course = courses.publishLesson("# Words").writeSilence("word.wav", 2);
        course.write("unread.md", "# Unread");
        course.write(
                        "lesson.md",
                        "# Words\n\nSo $x^2$.\n\n::: card #heard\nFront: ![Listen](word.wav)\n\nBack: Hello\n:::\n\n"
                                + card("plain") + blank("seen", "shown") + blank("unseen", "secret"))
                .publish();
        student = Client.visitor().signUp("Lan");
        // They come in the opposite order.
        course.answer(student, "seen", "shown").expect(200);
        List.of("plain", "heard").forEach(id -> course.rate(student, id, 3).expect(200));
        course.answer(student, "unseen", "wrong").expect(200);
        clock.advance(Duration.ofDays(1));
        start = clock.instant();
    }

    @Test
    void ratingsOutliveTheTabAndArriveOnce() {
        try (Browser browser = onDevice()) {
            BrowserContext device = browser.page().context();
            browser.page().close();
            Page page = keep(device.newPage(), "/review");
            device.setOffline(true);

            page.navigate("/review");
            assertThat(page.locator("#Left")).hasText("3 left");
            // A browser may refuse to play before the first key.
            page.keyboard().press("r");
            page.waitForFunction("() => document.querySelector('.item audio').duration === 2");
            rate(page, 4, "2 left");
            page.close();

            page = device.newPage();
            page.navigate("/");
            assertThat(page.locator("#Waiting")).hasText("1 rating is waiting to be sent.");
            page.click("#Due a");
            rate(page, 3, "1 left");
            page.keyboard().press("z");
            assertThat(page.locator("#Left")).hasText("2 left");
            rate(page, 1, "1 left");
            page.keyboard().press("Space");
            assertThat(page.locator(".card-back .item-key")).hasText("shown");
            page.keyboard().press("4");
            assertThat(page.locator("#NeedSignal")).containsText("1");
            page.click("#Early");
            rate(page, 4, "0 left");
            assertThat(page.locator("#Waiting")).hasText("4 ratings are waiting to be sent.");
            assertThat(ratings()).isEmpty();

            // The first batch arrives and its reply is lost, so two tabs send it again.
            device.route(
                    "**/api/v1/reviews",
                    route -> {
                        route.fetch();
                        route.abort();
                    },
                    new BrowserContext.RouteOptions().setTimes(1));
            device.setOffline(false);
            page.waitForCondition(() -> !ratings().isEmpty());
            device.newPage().navigate("/account");
            assertThat(page.locator("#Waiting")).isEmpty();
            assertThat(ratings()).containsExactly("heard 4", "plain 1", "seen 4", "plain 4");
        }
    }

    @Test
    void aReviewGoesOnWhenTheSignalDropsAndKeepsTheSitesTimeOnAWrongClock() {
        try (Browser browser = onDevice()) {
            Page page = browser.page();
            page.clock().setSystemTime("2001-01-01T00:00:00Z");
            keep(page, "/review");
            browser.inspect("review-kept");
            page.context().setOffline(true);

            page.click(".card-back summary");
            page.keyboard().press("4");
            assertThat(page.locator("#Review .badge")).hasText("3 left");
            page.click(".card-back summary");
            page.keyboard().press("4");
            assertThat(page.locator("#Left")).hasText("1 left");
            page.keyboard().press("Space");
            browser.inspect("offline-question");

            page.context().setOffline(false);
            assertThat(page.locator("#Waiting")).isEmpty();
            assertThat(ratings()).containsExactly("heard 4", "plain 4");
        }
    }

    @Test
    void aLessonThatWasReadOpensUntilItIsLockedOrItsReaderSignsOut() {
        try (Browser browser = onDevice()) {
            Page page = keep(browser.page(), course.url() + "/lesson");
            page.context().setOffline(true);
            page.navigate(course.url() + "/unread");
            assertThat(page.locator("#NotKept")).isVisible();
            browser.inspect("offline-home");
            page.click("#Lessons a");
            assertThat(page.locator(".lesson .katex")).isVisible();

            page.context().setOffline(false);
            keep(page, course.url() + "/unread");
            course.write("unread.md", "---\naccess: premium\n---\n# Unread").publish();
            keep(page, "/review");
            assertThat(keptOn(page)).contains("Hello", "shown").doesNotContain("secret", "<h1 lang=\"en\">Unread");

            page.context().route("**/api/v1/reviews", route -> route.abort());
            page.click(".card-back summary");
            page.keyboard().press("4");
            assertThat(page.locator("#Waiting")).containsText("1 rating");
            List<String> questions = new ArrayList<>();
            page.onDialog(dialog -> {
                questions.add(dialog.message());
                dialog.accept();
            });
            page.navigate("/account");
            page.click("[action='/sign-out'] button");
            page.waitForSelector("html[data-kept]:not([data-signed-in])");
            assertThat(questions).singleElement().asString().contains("1 rating is waiting", "is lost");
            assertThat(keptOn(page)).doesNotContain("Hello", "Words", "member-");
        }
    }

    @Test
    void diagramsThatTheReaderNeverCameToAreDrawnWithNoSignal() {
        course.write("drawn.md", "# Drawn\n\n" + "Far above.\n\n".repeat(100) + """
                        ```mermaid
                        flowchart LR
                          A --> B
                        ```

                        ```mermaid
                        flowchart LR
                          A["$$x^2$$"] --> B
                        ```

                        ```mermaid
                        pie
                          "Hits": 9
                        ```
                        """)
                .publish();
        try (Browser browser = onDevice()) {
            Page page = keep(browser.page(), course.url() + "/drawn");
            assertThat(page.locator("pre.mermaid svg")).hasCount(0);
            assertThat(page.requests()).noneMatch(sent -> sent.url().contains("sequenceDiagram"));
            page.context().newCDPSession(page).send("Network.clearBrowserCache");
            page.context().setOffline(true);

            page.reload();
            page.locator("pre.mermaid").first().scrollIntoViewIfNeeded();
            assertThat(page.locator("pre.mermaid > svg")).hasCount(3);
            assertThat(page.locator("pre.mermaid math")).hasCount(1);
        }
    }

    @Test
    void chromiumFindsItInstallable() {
        try (Browser browser = new Browser()) {
            Page page = browser.open("/");
            CDPSession chromium = page.context().newCDPSession(page);

            assertThat(chromium.send("Page.getAppManifest").get("data").getAsString())
                    .contains("standalone");
            // Every test's window is a private one.
            assertThat(chromium.send("Page.getInstallabilityErrors")
                            .getAsJsonArray("installabilityErrors")
                            .asList())
                    .allMatch(error -> error.toString().contains("in-incognito"));
        }
    }

    private Browser onDevice() {
        return new Browser(new NewContextOptions().setLocale("en").setServiceWorkers(ServiceWorkerPolicy.ALLOW))
                .signIn(student.email());
    }

    private static Page keep(Page page, String path) {
        page.navigate(path);
        page.waitForSelector("html[data-kept]");
        return page;
    }

    private static void rate(Page page, int rating, String left) {
        assertThat(page.locator(".card-back:not([open]) > summary")).isFocused();
        page.keyboard().press("Space");
        page.keyboard().press("" + rating);
        assertThat(page.locator("#Left")).hasText(left);
    }

    /** All that the device holds, but for the site's scripts and styles. */
    private static String keptOn(Page page) {
        return (String) page.evaluate("""
                async () => {
                  let text = JSON.stringify(localStorage);
                  for (const name of await caches.keys()) {
                    const cache = await caches.open(name);
                    for (const request of await cache.keys()) {
                      if (!request.url.includes("/assets/")) text += await (await cache.match(request)).text();
                    }
                  }
                  return text;
                }""");
    }

    private List<String> ratings() {
        return sql.query("""
                        select public_id || ' ' || rating from review join item on item.id = item_id
                        where account_id = (select id from account where email = :email) and reviewed_at >= :start
                        order by reviewed_at""")
                .bindMap(Map.of("email", student.email(), "start", start))
                .mapTo(String.class)
                .list();
    }
}
