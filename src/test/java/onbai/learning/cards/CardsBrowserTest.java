package onbai.learning.cards;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class CardsBrowserTest {

    private static final String SELECT = """
            (words) => {
              const text = [...document.querySelector(".prose h2 + p").childNodes].find((node) => node.data?.includes(words));
              getSelection().setBaseAndExtent(text, text.data.indexOf(words), text, text.data.indexOf(words) + words.length);
            }""";

    @Inject
    Courses courses;

    @Test
    void aSelectionBecomesACardThatLinksBack() {
        var course = courses.publishLesson("""
                ## Expiry

                With `TTL` at $2^n$, a key lives for a while [or 2 * 3].

                ::: blank #a note=n
                [[Hanoi]] lies on the Red River.
                :::

                ::: blank #b note=n
                Hanoi lies on the [[Red River]].
                :::
                """);
        try (Browser browser =
                new Browser().signIn(Client.visitor().signUp("Lan").email())) {
            Page page = browser.open(course.url() + "/lesson");
            page.waitForSelector(".katex");
            page.evaluate(SELECT, "a while ");
            page.waitForSelector("[data-as-cloze]");
            browser.inspect("cards-selection");
            page.click("[data-as-cloze]");
            assertThat(page.locator("#Front"))
                    .hasValue("With `TTL` at $2^n$, a key lives for {{c1::a while}} \\[or 2 \\* 3\\].");
            page.locator("#Front")
                    .evaluate(
                            "(front) => front.setSelectionRange(front.value.indexOf('key'), front.value.indexOf('lives'))");
            page.click("[data-cloze]");
            browser.inspect("cards-dialog");
            page.press("#Tags", "Enter");
            assertThat(page.locator("[data-added]")).isFocused();
            page.keyboard().press("Escape");

            page.evaluate(SELECT, "a while");
            page.click(".card-offer a:not([data-as-cloze])");
            assertThat(page.locator("#Back")).hasValue("a while");
            assertThat(page.locator("#Front")).isFocused();
            page.keyboard().type("How long does a key live?");
            page.press("#Tags", "Enter");
            page.waitForSelector("[data-added]");

            browser.open("/review");
            assertThat(page.locator(".item-prompt")).containsText("a key lives for […] [or 2 * 3].");
            assertThat(page.locator("#Review a[href$='/lesson#expiry']")).isVisible();
            page.click(".card-back summary");
            browser.inspect("cards-review");
            browser.open("/enrolments/" + course.slug() + "/pace");
            browser.inspect("cards-take-up");
        }
    }

    @Test
    void aDeckIsUploadedSearchedEditedAndDeleted() {
        try (Browser browser =
                new Browser().signIn(Client.visitor().signUp("Lan").email())) {
            Page page = browser.open("/cards");
            browser.inspect("cards-none");
            page.getByText("Upload a deck").click();
            page.waitForLoadState();
            byte[] table = "front,back\ncat,mèo\ndog,chó\nThe {{c1::sun}} is a star,\nlonely,\n".getBytes(UTF_8);
            page.setInputFiles("#File", new FilePayload("Words.csv", "text/csv", table));
            page.click("[data-upload] button");
            assertThat(page.locator("[data-state]")).hasText("The file has been read.");
            browser.inspect("cards-upload");

            browser.open("/cards");
            browser.inspect("cards-list");
            page.getByText("Words").click();
            browser.inspect("cards-deck");
            page.fill("[name=q]", "meo");
            page.press("[name=q]", "Enter");
            assertThat(page.locator(".card-count")).hasText("1 card");
            page.click(".card-lines a");
            page.fill("#Back", "con **mèo**");
            page.press("#Tags", "Enter");
            assertThat(page.locator(".card-faces strong")).hasText("mèo");
            browser.inspect("cards-edit");

            page.onDialog(Dialog::accept);
            page.click("[action$=delete] button");
            assertThat(page.locator(".card-count")).hasText("2 cards");
        }
    }
}
