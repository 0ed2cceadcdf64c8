package onbai.learning.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.assertions.PlaywrightAssertions;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import onbai.platform.web.LocalPath;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SearchTest {
    private static final String LESSON = """
            # Đo lường

            Độ trễ là thời gian chờ, như `<b>` trong HTML.

            ::: blank
            It is [[keymark]].

            Hint: hintmark

            Why: whymark
            :::
            """;

    @Inject
    Courses courses;

    @Test
    void caseAndAccentsMakeNoDifference() {
        var course = courses.publishLesson(LESSON);

        for (String query : List.of("do tre", "ĐỘ TRỄ", Normalizer.normalize("độ trễ", Normalizer.Form.NFD))) {
            var page = Client.visitor().get(url(course, query)).expect(200).html();
            assertThat(page.select(".hit mark").eachText()).containsExactly("Độ", "trễ");
            assertThat(page.select(".hit").text()).contains("<b>");
        }
        Client.visitor().get(url(course, "x".repeat(201))).expect(400);
    }

    @Test
    void aWordTypedWithItsAccentsComesFirstAndAPluralFindsItsSingular() {
        var course = courses.publish(Map.of(
                "a.md", "# Chẳng\n\nChẳng có gì, chẳng sao. Two balancers.",
                "b.md", "# Change\n\nChange, change. One balancer.",
                "c.md", "# Giới hạn\n\nChẳng ai chặn được."));

        var page = Client.visitor().get(url(course, "chặn")).html();

        assertThat(page.select(".hit h2").first().text()).isEqualTo("Giới hạn");
        assertThat(page.select(".hit").first().select("mark").eachText()).containsExactly("chặn");
        assertThat(hits(Client.visitor(), course, "balancers")).isEqualTo(2);
    }

    @Test
    void aHitShowsADiagramsWordsAndNotItsSyntax() {
        var course = courses.publishLesson("""
                Before.

                ```mermaid
                flowchart LR
                  S[Solid ice] -->|melts| Liquid
                  Liquid --> Gas(Gas)
                  Gas -.-> S
                  style S fill:#eee
                ```

                After.
                """);

        assertThat(Client.visitor()
                        .get(url(course, "melts"))
                        .html()
                        .select(".hit")
                        .text())
                .contains("Before. Solid ice · melts · Liquid · Gas After");
        assertThat(hits(Client.visitor(), course, "flowchart")).isZero();
    }

    @Test
    void aHitWritesFormulasWithTheirSignsAndLeavesCodeAlone() {
        var course = courses.publish(Map.of(
                "a.md", "# Speed $\\Delta x$\n\nVelocity is $\\frac{dx}{dt} \\le c$ always.",
                "b.md", "# Paths\n\nOpen `C:\\alpha\\times` now."));

        assertThat(Client.visitor()
                        .get(url(course, "velocity"))
                        .html()
                        .select(".hit")
                        .text())
                .contains("Speed Δx", "Velocity is dx/dt ≤ c always");
        assertThat(Client.visitor()
                        .get(url(course, "open"))
                        .html()
                        .select(".hit")
                        .text())
                .contains("C:\\alpha\\times");
    }

    @Test
    void aHitOpensAtItsPassageWithTheWordsMarked() {
        String filler = "Nothing to see here.\n\n".repeat(60);
        var course = courses.publishLesson("# Long\n\nA session comes first.\n\n" + filler
                + "Then a **sticky** session keeps its replica.\n\n" + filler
                + "```java\nint quorum = 2;\n```\n\n" + filler
                + "::: card\nFront: What is it?\n\nBack: Độ trễ.\n:::\n");
        try (Browser browser = new Browser()) {
            Map.of("sticky sessions", "Then a", "quorum", "int quorum", "do tre", "Độ trễ")
                    .forEach((query, passage) -> {
                        browser.open(url(course, query)).click(".hit a");

                        var found = browser.page().locator("[data-found]");
                        PlaywrightAssertions.assertThat(found).containsText(passage);
                        PlaywrightAssertions.assertThat(found).isInViewport();
                    });
            browser.open(url(course, "sticky sessions")).click(".hit a");
            PlaywrightAssertions.assertThat(browser.page().locator(".lesson mark"))
                    .hasText(new String[] {"sticky", "session"});
        }
    }

    @Test
    void secretsAndLockedLessonsGiveNoHit() {
        var course = courses.publish(Map.of(
                "open.md", LESSON,
                "members.md", "---\naccess: sign-in\n---\nmembermark",
                "paid.md", "---\naccess: premium\n---\npaidmark",
                "exam.md", "---\nkind: checkpoint\n---\n::: blank\nexammark [[x]]\n:::\n"));
        Client student = Client.visitor().signUp("Student");

        for (String secret : List.of("keymark", "hintmark", "whymark", "paidmark", "exammark")) {
            assertThat(hits(student, course, secret)).as(secret).isZero();
        }
        assertThat(hits(Client.visitor(), course, "membermark")).isZero();
        assertThat(hits(student, course, "membermark")).isOne();
    }

    @Test
    void thePageIsAccessible() {
        courses.publishBundled("chiu-tai");
        try (Browser browser = new Browser()) {
            assertThat(browser.open("/search?q=can+bang+tai").locator(".hit").count())
                    .isPositive();
            browser.inspect("search");
        }
    }

    private static int hits(Client reader, Courses.Folder course, String query) {
        return reader.get("/api/v1" + url(course, query))
                .expect(200)
                .json()
                .get("total")
                .asInt();
    }

    private static String url(Courses.Folder course, String query) {
        return "/search?course=" + course.slug() + "&q=" + LocalPath.parameter(query);
    }
}
