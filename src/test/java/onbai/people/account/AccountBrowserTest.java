package onbai.people.account;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import onbai.testing.Browser;
import onbai.testing.Client;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class AccountBrowserTest {

    @Test
    void signsUpEditsTheProfileAndSignsOut() {
        try (var browser = new Browser(new NewContextOptions().setLocale("vi").setTimezoneId("Europe/Berlin"))) {
            Page page = browser.open("/account");
            browser.inspect("sign-in");
            page.click("main a[href^='/sign-up']");
            page.fill("#name", "Nguyễn Thị Đào");
            String email = Client.newEmail();
            page.fill("#email", email);
            page.fill("#password", "ngắn");
            page.press("#password", "Enter");
            assertThat(page.locator("[role=alert]")).hasText("Mật khẩu cần ít nhất 8 ký tự.");
            assertThat(page.locator("#password")).isFocused();
            browser.inspect("sign-up");

            page.fill("#password", Client.PASSWORD);
            page.press("#password", "Enter");
            assertThat(page.locator("#zone")).hasValue("Europe/Berlin");
            page.fill("#name", "Đào");
            page.press("#name", "Enter");
            assertThat(page.locator("[data-reader-name]")).hasText("Đào");
            browser.inspect("account");

            Client phone = Client.visitor()
                    .with("User-Agent", "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1")
                    .signIn(email);
            page.click("a[href='/account/sessions']");
            browser.inspect("sessions");
            page.onceDialog(dialog -> dialog.accept());
            page.click("form:has-text('Safari · iPhone') button");
            assertThat(page.locator("main form")).hasCount(1);
            phone.get("/api/v1/me").expect(401);

            page.click(".tabs a[href='/account']");
            page.click("[action='/sign-out'] button");
            assertThat(page.locator(".masthead .for-visitors")).isVisible();
        }
    }
}
