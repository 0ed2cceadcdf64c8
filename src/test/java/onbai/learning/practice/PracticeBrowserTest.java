package onbai.learning.practice;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.WaitUntilState;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import onbai.platform.database.Sql;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PracticeBrowserTest {
    private static final String BLANK =
            "::: blank #word\nA [[stateless]] server.\n\nHint: It remembers nothing.\n:::\n\n";

    @Inject
    Courses courses;

    @Inject
    Sql sql;

    @Test
    void aVerdictStandsOnlyBesideTheAnswerThatItIsAbout() {
        var course = courses.publishLesson(BLANK);
        try (Browser browser =
                new Browser().signIn(Client.visitor().signUp("Lan").email())) {
            Page page = browser.open(course.url() + "/lesson");
            Locator verdict = page.locator(".item-verdict");
            answer(page, "stateless");
            assertThat(verdict).hasText("Correct.");
            page.fill(".gap", "sticky");
            assertThat(page.locator(".item-verdict, [data-verdict]")).hasCount(0);
            page.press(".gap", "Enter");
            assertThat(verdict).containsText("Not yet");

            page.reload();
            assertThat(verdict).hasText("Your last try was a miss.");
            assertThat(page.locator(".gap[data-verdict=wrong]")).hasValue("sticky");
            browser.inspect("lesson-earlier-miss");
            page.fill(".gap", "not sent");
            page.reload();
            assertThat(page.locator(".item[data-done] .gap")).hasValue("not sent");
            assertThat(verdict).hasCount(0);

            page.route("**/items/**", slowReply -> {
                page.fill(".gap", "typed meanwhile");
                slowReply.resume();
            });
            page.evaluate("document.querySelector('.item').classList.add('before')");
            page.press(".gap", "Enter");
            assertThat(page.locator(".item:not(.before) .gap")).hasValue("typed meanwhile");
            assertThat(verdict).hasCount(0);
        }
    }

    @Test
    void aHintLeavesTheVerdict() {
        var course = courses.publishLesson(BLANK);
        try (Browser browser = new Browser()) {
            Page page = browser.open(course.url() + "/lesson");
            answer(page, "sticky");
            assertThat(page.locator(".item-verdict")).containsText("Not yet");
            page.click("[value=hint]");
            assertThat(page.locator("#Announcer")).containsText("It remembers nothing.");
            assertThat(page.locator(".item-verdict")).containsText("Not yet");
            assertThat(page.locator("[value=hint]")).isHidden();
            assertThat(page.locator(".item [name=hinted]")).hasCount(1);
            browser.inspect("lesson-hint");
        }
    }

    @Test
    void aVisitorWhoSignsUpIsBackAtTheQuestionWithEachTryCounted() {
        var course = courses.publishLesson("Text.\n\n".repeat(80) + BLANK + "Text.\n\n".repeat(80));
        String email = Client.newEmail();
        try (Browser browser = new Browser()) {
            Page page = browser.open(course.url() + "/lesson");
            answer(page, "sticky");
            assertThat(page.locator(".item-verdict")).containsText("Not yet");
            answer(page, "stateless");
            page.click(".item[data-verdict=correct] a:text('Create an account')");
            page.fill("#name", "Lan");
            page.fill("#email", email);
            page.fill("#password", Client.PASSWORD);
            page.dblclick("main form button");

            assertThat(page.locator(".item[data-done][data-verdict=correct] .gap"))
                    .hasValue("stateless");
            assertThat(page.locator(".gap")).isInViewport();
            page.reload();
            assertThat(page.locator("[data-tally][data-done]")).isAttached();
        }
        assertThat(sql.query(
                                "select parts[1] from answer join account on account.id = account_id where email = :email order by number")
                        .bind("email", email)
                        .mapTo(String.class)
                        .list())
                .containsExactly("sticky", "stateless");
    }

    @Test
    void aLongChoiceOfAMatchIsShownWholeOnAPhone() {
        String longest = "Keeps the only copy that counts, from which every cache and every report can be built again";
        var course =
                courses.publishLesson("::: match #jobs\n- PostgreSQL -> " + longest + "\n- Redis -> Caches\n:::\n");
        try (Browser browser = new Browser()) {
            browser.page().setViewportSize(390, 800);
            Page page = browser.open(course.url() + "/lesson");
            Locator select = page.locator("select").first();
            double oneLine = select.boundingBox().height;
            select.selectOption(longest);
            assertThat(select.boundingBox().height).isGreaterThan(oneLine * 1.5);
            assertThat(page.locator(".wrapping").first()).hasAttribute("data-chosen", longest);
            browser.inspect("lesson-match");
        }
    }

    @Test
    void aChemicalFormulaIsTypeset() {
        var course = courses.publishLesson("::: blank\n$\\ce{NaCl}$ is [[salt]].\n:::\n");
        try (Browser browser = new Browser()) {
            assertThat(browser.open(course.url() + "/lesson").locator(".katex-html"))
                    .hasText("NaCl");
        }
    }

    @Test
    void aDiagramSaysThatItIsComingAndShowsItsSourceIfItCannot() {
        var course = courses.publishLesson("```mermaid\nflowchart LR\n  A --> B\n```\n");
        try (Browser browser = new Browser()) {
            List<Route> held = new ArrayList<>();
            browser.page().route("**/mermaid.esm.min.mjs", held::add);
            browser.page()
                    .navigate(
                            course.url() + "/lesson",
                            new Page.NavigateOptions().setWaitUntil(WaitUntilState.DOMCONTENTLOADED));
            Page page = browser.page();
            page.waitForCondition(() -> !held.isEmpty());
            Locator box = page.locator("pre.mermaid");
            assertThat(box.evaluate("box => getComputedStyle(box, '::before').content"))
                    .isEqualTo("\"Drawing the diagram…\"");
            held.get(0).abort();
            assertThat(box).hasAttribute("data-failed", "");
        }
    }

    @Test
    void mermaidDrawsOnlyTheAuthorsTextAndNoDiagramLoosensIt() {
        var course = courses.publishLesson("""
                ```mermaid
                %%{init: {"securityLevel": "loose", "themeCSS": ".smuggled { color: red }"}}%%
                flowchart LR
                  A --> B
                  B --> C["Next <form method='post' action='/sign-out'><button>Go</button></form><input>"]
                  click A "javascript:void(0)"
                ```

                ::: blank #wait
                The wait is [[latency]].
                :::
                """);
        try (Browser browser = new Browser()) {
            Page page = browser.open(course.url() + "/lesson");
            assertThat(page.locator("pre.mermaid svg")).containsText("B");
            assertThat(page.innerHTML("pre.mermaid"))
                    .doesNotContain("javascript:", "smuggled", "<form", "<button", "<input");

            answer(page, "\"><pre class=mermaid>graph LR;X</pre>");
            page.waitForSelector(".item-verdict");
            assertThat(page.locator("pre.mermaid")).hasCount(1);
        }
    }

    private static void answer(Page page, String text) {
        page.fill(".gap", text);
        page.press(".gap", "Enter");
    }
}
