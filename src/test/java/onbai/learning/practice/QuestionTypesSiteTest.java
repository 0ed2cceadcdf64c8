package onbai.learning.practice;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TestClock;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class QuestionTypesSiteTest {
    private static final String LESSON = """
            # Every type

            ::: choice #single
            Which store can end a session at once?

            - [x] Redis
              > SECRET-RIGHT
            - [ ] A signed token
              > SECRET-TOKEN
            - [ ] A cookie
              > SECRET-COOKIE

            Why: SECRET-WHY
            :::

            ::: choice #several
            Which are stores?

            - [x] Redis
              > SECRET-STORE
            - [x] PostgreSQL
            - [ ] HAProxy
            :::

            ::: number #traffic
            An 800-byte token on a million requests adds [[817.25 MB ± 5%]] of traffic.
            :::

            ::: number #drawn
            Given: rps = 1000..9999

            At {rps} requests a second, Redis does [[= rps * 4]] operations.

            Why: SECRET {rps} times four.
            :::

            ::: order #order
            From fastest to slowest.

            1. Cache
            2. Memory
            3. Network
            :::

            ::: match #match
            Match each to its job.

            - `Redis` -> Caches
            - PostgreSQL -> Keeps the truth
            - HAProxy -> Balances
            :::
            """;

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    Courses.Folder course;

    @BeforeEach
    void publish() {
        course = courses.publishLesson(LESSON);
    }

    @Test
    void everyTypeIsCompletedByKeyboardAndComesBackAfterAReload() {
        String email = Client.visitor().signUp("An").email();
        try (Browser browser = new Browser().signIn(email)) {
            Page page = browser.open(course.url() + "/lesson");
            tick(page, "single", "A cookie").press("Enter");
            assertThat(item(page, "single")).containsText("SECRET-COOKIE");
            tick(page, "single", "Redis").press("Enter");
            assertThat(item(page, "single")).containsText("SECRET-WHY");
            tick(page, "several", "Redis");
            tick(page, "several", "PostgreSQL").press("Enter");

            type(item(page, "traffic"), "0.8 GB");
            assertThat(page.locator("#Announcer")).containsText("Read as 0.8 GB");
            assertThat(item(page, "drawn").locator(".gap")).isEnabled();
            int rps =
                    rps(item(page, "drawn").locator(".item-prompt").innerText().strip());
            type(item(page, "drawn"), "" + rps * 4);

            for (String entry : List.of("Network", "Memory", "Cache")) {
                item(page, "order")
                        .locator("li:has-text('" + entry + "') button")
                        .first()
                        .focus();
                page.keyboard().press("ArrowUp");
                page.keyboard().press("Enter");
            }
            item(page, "order").locator("[id$=check]").press("Enter");
            item(page, "match").locator("select").first().focus();
            for (String key : List.of("C", "Tab", "K", "Tab", "B", "Tab", "Enter")) {
                page.keyboard().press(key);
            }
            assertThat(page.locator(".item[data-done]")).hasCount(6);
            browser.inspect("types");

            page.reload();
            assertThat(page.locator(".item[data-done]")).hasCount(6);
            assertThat(item(page, "several").locator("label:has(:checked)")).hasCount(2);
            assertThat(item(page, "order").locator("li .prose")).hasText(new String[] {"Cache", "Memory", "Network"});
            assertThat(item(page, "match").locator("option:checked").last()).hasText("Balances");
            assertThat(item(page, "drawn").locator(".gap")).hasValue("" + rps * 4);
            assertThat(item(page, "drawn")).containsText("At " + rps);
            item(page, "drawn").locator("[value=redraw]").press("Enter");
            assertThat(item(page, "drawn").locator(".gap")).hasValue("");
        }
    }

    @Test
    void nothingSecretIsSentBeforeItsTime() {
        Client visitor = Client.visitor();
        var sent = new StringBuilder();
        for (String path : List.of("/lesson", "/lesson.md", "/lesson/state")) {
            sent.append(visitor.get(course.url() + path).expect(200).body());
        }
        for (String id : List.of("single", "several", "traffic", "drawn", "order", "match")) {
            sent.append(course.item(visitor, id))
                    .append(visitor.get(page(id)).expect(200).body());
        }
        String[] everything = ids(visitor, "several", "Redis", "PostgreSQL", "HAProxy");
        sent.append(course.answer(visitor, "several", everything).expect(200).body());
        String marked = visitor.submit(page("several"), "answer", everything[0])
                .expect(200)
                .body();
        sent.append(marked).append(course.answer(visitor, "traffic", "1").body());
        assertThat(sent).doesNotContain("SECRET", "817.25", "rps * 4", "[x]");
        assertThat(marked).doesNotContain("data-verdict=\"correct\"");

        assertThat(course.answer(visitor, "single", ids(visitor, "single", "A cookie"))
                        .body())
                .contains("SECRET-COOKIE")
                .doesNotContain("SECRET-RIGHT", "SECRET-TOKEN", "SECRET-WHY");
    }

    @Test
    void drawnNumbersAreSignedAndReviewDrawsNewOnes() {
        Client student = Client.visitor().signUp("An");
        JsonNode shown = course.item(student, "drawn");
        String variant = shown.get("variant").asText();
        List<String> right = List.of("" + rps(shown.get("prompt").asText()) * 4);
        String answers = course.api() + "/items/drawn/answers";

        student.post(answers, Map.of("answer", right)).expect(400);
        student.post(answers, Map.of("answer", right, "variant", "7" + variant.substring(variant.indexOf('.'))))
                .expect(400);
        student.post(course.api() + "/items/traffic/answers", Map.of("answer", right, "variant", variant))
                .expect(400);
        course.write("lesson.md", LESSON.replace("operations.", "reads.")).publish();
        Client once = student.with("Idempotency-Key", "one");
        JsonNode reply = once.post(answers, Map.of("answer", right, "variant", variant))
                .expect(200)
                .json();
        assertThat(reply.get("verdict").asText()).isEqualTo("correct");
        String another = course.item(student, "drawn").get("variant").asText();
        assertThat(once.post(answers, Map.of("answer", right, "variant", another))
                        .json())
                .isEqualTo(reply);

        clock.advance(Duration.ofHours(1));
        Set<Integer> inReview = new HashSet<>();
        for (int i = 0; i < 4; i++) {
            inReview.add(
                    rps(student.get("/review").html().select(".item-prompt").text()));
        }
        assertThat(inReview).hasSizeGreaterThan(1);

        course.write("lesson.md", LESSON.replace("1000..9999", "1..9")).publish();
        student.post(answers, Map.of("answer", right, "variant", variant)).expect(400);
    }

    @Test
    void optionIdsAnswerWithoutAVariantAndAnOrderMovesWithoutJavaScript() {
        Client visitor = Client.visitor();
        String[] order = ids(visitor, "order", "Cache", "Memory", "Network");
        String[] pairs = ids(visitor, "match", "Caches", "Keeps the truth", "Balances");
        assertThat(course.answer(visitor, "order", order).json().get("score").asDouble())
                .isEqualTo(1);
        assertThat(course.answer(visitor, "match", pairs).json().get("score").asDouble())
                .isEqualTo(1);

        Document moved = visitor.submit(
                        page("order"), "answer", order[0], "answer", order[1], "answer", order[2], "move", "2")
                .html();
        assertThat(moved.select(".sequence .prose").eachText()).containsExactly("Cache", "Network", "Memory");
        assertThat(moved.select(".item-feedback")).isEmpty();
    }

    private String page(String id) {
        return "/items/" + course.slug() + "/" + id;
    }

    private String[] ids(Client client, String id, String... texts) {
        JsonNode options = course.item(client, id).get("options");
        return Stream.of(texts)
                .map(text -> options.findValuesAsText("id")
                        .get(options.findValuesAsText("text").indexOf(text)))
                .toArray(String[]::new);
    }

    private static int rps(String prompt) {
        return Integer.parseInt(prompt.split(" ", -1)[1]);
    }

    private static Locator item(Page page, String id) {
        return page.locator("[data-item=" + id + "]");
    }

    private static Locator tick(Page page, String id, String text) {
        Locator input = item(page, id).locator("label:has-text('" + text + "') input");
        input.press("Space");
        return input;
    }

    private static void type(Locator item, String text) {
        item.locator(".gap").pressSequentially(text);
        item.locator(".gap").press("Enter");
    }
}
