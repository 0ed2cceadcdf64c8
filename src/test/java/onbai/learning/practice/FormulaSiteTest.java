package onbai.learning.practice;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class FormulaSiteTest {
    private static final String SLOPE = """
            ::: formula #slope
            The derivative of $\\ln \\sqrt{x}$ is [[1/(2x)]].
            :::
            """;

    @Inject
    Courses courses;

    @Test
    void saysWhyAnAnswerIsWrongWithoutJavaScript() {
        String page = courses.publishLesson(SLOPE).live().item("slope").url();

        assertThat(Client.visitor()
                        .submit(page, "answer", "1/2X")
                        .expect(200)
                        .html()
                        .select(".item-feedback")
                        .text())
                .contains("The letter X is not expected", "Read as (1/2) X.");
    }

    @Test
    void keepsWhatWasTypedAsText() {
        assertThat(Client.visitor()
                        .get("/formula?lang=zz&text=x%26")
                        .expect(200)
                        .body())
                .contains("“&amp;” is out of place.");
    }

    @Test
    void aCheckpointSavesWhatWasTypedBeforeItsScriptCameShowsEachReadingOnceAndFollowsAnotherTab() {
        Courses.Folder course = courses.publishLesson("---\nkind: checkpoint\n---\n# Test\n\n" + SLOPE);
        try (Browser browser =
                new Browser().signIn(Client.visitor().signUp("Reader").email())) {
            Page page = browser.open(course.url() + "/lesson");
            List<Route> slowScript = new ArrayList<>();
            page.route("**/attempt-code.js", slowScript::add);
            page.click("main button:has-text('Start')");
            page.waitForFunction("() => typeof onbai === 'object' && document.querySelector('.attempt .gap')");
            page.fill(".gap", "1/2x");
            PlaywrightAssertions.assertThat(page.locator(".formula-reading annotation"))
                    .containsText("frac");
            page.waitForCondition(() -> !slowScript.isEmpty());
            slowScript.forEach(Route::resume);
            Locator repeated = page.locator("[data-receipt] .with-formulas");
            PlaywrightAssertions.assertThat(repeated).hasText("Read as (1/2) x.");
            PlaywrightAssertions.assertThat(repeated).isHidden();

            page.evaluate("""
                    async () => {
                      const body = new URLSearchParams({ intent: "save", answer: "x^9" });
                      await fetch(document.querySelector("form.item").action, { method: "POST", body });
                      dispatchEvent(new Event("focus"));
                    }""");
            PlaywrightAssertions.assertThat(repeated).hasText("Read as x^9.");
            PlaywrightAssertions.assertThat(repeated).isVisible();
            PlaywrightAssertions.assertThat(page.locator(".formula-reading")).isEmpty();
        }
    }

    @Test
    void typesetsTheReadingBeforeItIsSent() {
        Courses.Folder course = courses.publishLesson(SLOPE);
        try (Browser browser = new Browser()) {
            Page page = browser.open(course.url() + "/lesson");
            Locator reading = page.locator(".formula-reading");

            page.fill(".gap", "1/(2x");
            PlaywrightAssertions.assertThat(reading).hasText("A closing “)” is missing.");
            page.fill(".gap", "1/2x");
            PlaywrightAssertions.assertThat(reading.locator("annotation")).containsText("\\frac{1}{2} x");
            browser.inspect("formula");

            page.fill(".gap", "0.5/x");
            page.press(".gap", "Enter");
            PlaywrightAssertions.assertThat(page.locator(".item-verdict")).containsText("Correct");
        }
    }
}
