package onbai.account;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import onbai.testing.Browser;
import onbai.testing.Client;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AccountBrowserTest {

    @Test
    void signsUpEditsTheProfileAndSignsOut() {
        try (var browser = new Browser(new NewContextOptions().setLocale("vi").setTimezoneId("Europe/Berlin"))) {
            Page page = browser.open("/account");
            browser.inspect("sign-in");
            page.click("main a[href^='/sign-up']");
            page.fill("#name", "Nguyễn Thị Đào");
            page.fill("#email", Client.newEmail());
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

            page.click("[action='/sign-out'] button");
            assertThat(page.locator(".masthead .for-visitors")).isVisible();
        }
    }
}
