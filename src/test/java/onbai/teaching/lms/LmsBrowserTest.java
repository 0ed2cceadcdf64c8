package onbai.teaching.lms;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import java.net.URI;
import onbai.platform.web.LocalPath;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.MockLms.Activity;
import onbai.testing.MockLms.User;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class LmsBrowserTest extends WithLms {

    @Test
    void fromRegistrationToAGradeInsideTheFramesOfAnotherSite() {
        try (Browser browser = new Browser().signIn(admin.email())) {
            Page page = browser.open("/admin/lms");
            page.fill("#Address", lms.address());
            page.press("#Address", "Enter");
            String pasted = page.inputValue(".panel > .copy-link input");
            browser.inspect("lms-invited");
            page.navigate(lms.address() + "/frame?src=" + LocalPath.parameter(pasted + lms.registrationQuery()));
            assertThat(page.frameLocator("iframe").locator("h1")).hasText("Onbai is registered");
            browser.open("/admin/lms")
                    .evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))");
            browser.inspect("lms-admin");
        }
        try (Browser browser = new Browser().signIn(course.instructor().email())) {
            Page page = browser.open(lms.page(school.teacher, null, false));
            page.waitForURL("**/lti/arrive/*");
            browser.inspect("lms-unlinked");
            FrameLocator frame =
                    browser.open(lms.page(school.teacher, null, true)).frameLocator("iframe");
            Page window = page.waitForPopup(
                    () -> frame.getByText("Link it in a new window").click());
            window.click("text=Link them");
            assertThat(window.locator(".notice.good")).containsText("The two are linked");
            school.status = URI.create(window.url()).getPath();

            frame.getByText("It is linked").click();
            assertThat(frame.getByText("Add to the LMS")).isDisabled();
            frame.getByLabel("Atoms").check();
            frame.getByLabel("Test").check();
            frame.getByText("Add to the LMS").click();
            assertThat(frame.locator("body")).hasText("Added");

            browser.open(lms.page(school.teacher, null, false)).waitForURL("**/lti/arrive/*");
            browser.inspect("lms-pick");
        }
        Activity exam = lms.activities.get(0);
        User lan = lms.enrol("Nguyễn Thị Lan", "", "Learner");
        try (Browser browser = new Browser()) {
            Page page = browser.open(lms.page(lan, lms.activities.get(1), true));
            FrameLocator frame = page.frameLocator("iframe");
            assertThat(frame.locator("form")).containsText("opens in a new window");
            Assertions.assertThat(page.context().cookies())
                    .as("none was needed")
                    .isEmpty();
            Page window = page.waitForPopup(
                    () -> frame.getByText("Continue as Nguyễn Thị Lan").click());
            assertThat(window.locator("h1")).hasText("Atoms");
            assertThat(window.locator("[data-reader-name]")).hasText(lan.name());

            User minh = learner("Minh");
            browser.open(lms.page(minh, exam, false));
            assertThat(page.locator("[data-reader-name]")).hasText("Minh");
            assertThat(page.locator("h1")).hasText("Test");

            browser.open(school.arrival(lan, exam));
            browser.inspect("lms-open");
            browser.open("/lti/arrive/none");
            browser.inspect("lms-refused");
        }
        course.sit(school.student(lan), "exam", "x", "y", "no");
        eventually(() -> Assertions.assertThat(lms.score(exam, lan)).isEqualTo(66.6));
        try (Browser browser = new Browser().signIn(course.instructor().email())) {
            Page page = browser.open(course.teach("/class"));
            browser.inspect("lms-class");
            page.click("text=See what was sent");
            page.click("tbody a");
            assertThat(page.locator("#Scores li")).containsText("66.6%");
            browser.inspect("lms-status");
            page.onDialog(Dialog::accept);
            page.click("text=Unlink");
            page.waitForURL("**/class");
            browser.open(school.linkPath());
            browser.inspect("lms-link");
        }
    }

    @Test
    void aStudentWithAnAccountSignsInOnceToJoinIt() {
        registerAndLink();
        String email = Client.visitor().signUp("Lan").email();
        try (Browser browser = new Browser()) {
            Page page =
                    browser.open(lms.page(lms.enrol("Nguyễn Thị Lan", email, "Learner"), school.pick("Atoms"), false));
            assertThat(page.locator("h1")).hasText("Which account is yours?");
            browser.inspect("lms-whose");
            page.click("main a:has-text('Sign in')");
            page.fill("main [name=email]", email);
            page.fill("main [name=password]", Client.PASSWORD);
            page.press("main [name=password]", "Enter");
            page.click("text=Use this account >> nth=-1");
            assertThat(page.locator("h1")).hasText("Atoms");
        }
    }
}
