package onbai.platform.forms;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class FormsBrowserTest {
    private static final String TOKENS = "/account/tokens";

    @Inject
    Courses courses;

    @Test
    void aTokenIsMadeOnceThroughASignInALostReplyAndAReloadAndIsRevokedOnlyIfMeant() {
        String email = Client.visitor().signUp("Lan").email();
        try (Browser browser = new Browser().signIn(email)) {
            Page page = browser.open(TOKENS);
            Locator name = page.locator("#name");
            name.fill("My script");
            page.context().clearCookies();
            name.press("Enter");
            assertThat(page.locator("main .notice.bad")).containsText("Your session has ended");
            browser.inspect("form-signed-out");
            page.click("main .notice.bad a");
            page.fill("#email", email);
            page.fill("#password", Client.PASSWORD);
            page.press("#password", "Enter");
            assertThat(name).hasValue("My script");
            assertThat(page.locator("main .notice.warn")).containsText("not saved yet");

            page.route(
                    "**" + TOKENS,
                    route -> {
                        route.fetch();
                        route.abort();
                    },
                    new Page.RouteOptions().setTimes(1));
            name.press("Enter");
            assertThat(page.locator("main .notice.bad")).containsText("could not be reached");
            page.dblclick("button:text('Make a token')");
            assertThat(page.locator(".copyable")).isInViewport();
            page.reload();
            Locator revoke = page.locator("form[action$=revoke] button");
            assertThat(revoke).hasCount(1);
            assertThat(name).isEmpty();

            page.onceDialog(dialog -> dialog.dismiss());
            revoke.click();
            page.reload();
            assertThat(revoke).hasCount(1);
            page.onceDialog(dialog -> dialog.accept());
            revoke.click();
            assertThat(revoke).hasCount(0);
        }
    }

    @Test
    void neitherASuccessNorWhatWasTypedOutlivesItsOccasion() {
        try (Browser browser =
                new Browser().signIn(Client.visitor().signUp("Lan").email())) {
            Page page = browser.open("/account");
            Locator name = page.locator("#name");
            Locator success = page.locator(".notice.good");
            name.press("Enter");
            assertThat(success).isVisible();
            name.fill("Lan Anh");
            page.context().clearCookies();
            name.press("Enter");
            assertThat(page.locator(".notice.bad a")).hasAttribute("href", "/sign-in?next=%2Faccount");
            assertThat(success).hasCount(0);

            browser.signIn(Client.visitor().signUp("Minh").email()).open("/account");
            assertThat(name).hasValue("Minh");

            // Playwright switches off the cache from which Back brings a page.
            page.evaluate("""
                    document.querySelector("main form").ariaBusy = "true";
                    document.querySelector("h1").textContent = "Stale";
                    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))""");
            assertThat(page.locator("h1")).hasText("Your account");
        }
    }

    @Test
    void aGrantAndItsWithdrawalShowInTheirFoldAndARefusalStandsAlone() {
        var taught = TaughtCourse.of(
                courses.publish(Map.of("test.md", TaughtCourse.checkpoint(1, TaughtCourse.blank("word", "right")))));
        Client student = Client.visitor().signUp("Lan");
        taught.sit(student, "test", "wrong");
        try (Browser browser = new Browser().signIn(taught.instructor().email())) {
            Page page = browser.open(taught.teach("/gradebook"));
            page.click(".gradebook tbody th a");
            page.click(".work summary");
            page.fill("[action$=grant] [name=reason]", "Was ill");
            page.keyboard().press("Enter");
            assertThat(page.locator(".work li:has-text('Was ill')")).isInViewport();
            page.onceDialog(Dialog::accept);
            page.press("[action$=withdraw] button", "Enter");
            assertThat(page.locator(".work li:has-text('taken back')")).isInViewport();
            student.post(taught.attempts("test"), Map.of()).expect(409);

            browser.open(taught.teach("/access")).fill("#Email", "nobody@example.org");
            page.keyboard().press("Enter");
            assertThat(page.locator(".notice.bad")).isInViewport();
            assertThat(page.locator("#Email")).hasValue("nobody@example.org");
            assertThat(page.getByText("not saved yet")).hasCount(0);
        }
    }

    @Test
    void enterPressesTheButtonOfItsFieldUnlessItConfirmsAnInputMethod() {
        try (Browser browser = new Browser()) {
            Page page = browser.open("/sign-in");
            page.evaluate("""
                    document.querySelector("main").innerHTML = `<form method="post" action="/grant">
                      <input id="Link" readonly> <input name="why"><button>Grant</button>
                      <input id="Reason" name="reason"><button formaction="/take-back">Take back</button></form>`""");
            List<String> sent = new ArrayList<>();
            page.route("**/{grant,take-back}", route -> {
                sent.add(route.request().url());
                route.abort();
            });
            page.press("#Link", "Enter");
            page.dispatchEvent("#Reason", "keydown", Map.of("key", "Enter", "keyCode", 229));
            page.dispatchEvent("#Reason", "keypress", Map.of("key", "Enter"));
            assertThat(page.locator("form[aria-busy], .notice")).hasCount(0);
            page.press("#Reason", "Enter");
            assertThat(page.locator(".notice.bad")).isVisible();
            assertThat(sent).singleElement().asString().endsWith("/take-back");
        }
    }
}
