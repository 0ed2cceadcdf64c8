package onbai.learning.discussion;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import onbai.testing.Browser;
import onbai.testing.Courses;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class DiscussionBrowserTest {
    private static final String HOSTILE =
            "<img src=x onerror=\"document.title='owned'\"> [x](javascript:alert(1)) $x^2$\n\n```mermaid\ngraph LR; a-->b\n```";

    @Inject
    Courses courses;

    @Test
    void aStudentAsksAboutAPassageAndStaffAnswerAndModerate() {
        Forum forum = Forum.in(courses);
        try (Browser student = new Browser().signIn(forum.an().email());
                Browser teacher = new Browser().signIn(forum.instructor().email())) {
            Page page = student.open(forum.course().folder().url() + "/ice");
            page.getByText(Forum.PASSAGE).selectText();
            page.click("[data-discuss=passage]");
            page.fill("dialog textarea", HOSTILE);
            page.context().setOffline(true);
            page.locator("dialog [data-ask] button").press("Enter");
            assertThat(page.locator("dialog [data-failure]")).containsText("could not be reached");
            page.context().setOffline(false);
            page.locator("dialog [data-ask] button").press("Enter");
            assertThat(page.locator(".thread .thread-about")).containsText(Forum.PASSAGE);
            assertThat(page.locator(".thread .katex")).isVisible();
            assertThat(page.locator(".thread :is(img, .mermaid, [href^=javascript])"))
                    .hasCount(0);
            forum.post(
                    forum.binh(),
                    "Because ice is heavy.",
                    "replyTo",
                    forum.threads(forum.an()).at("/0/id").asLong());
            student.inspect("discussion-panel");

            Page inbox = teacher.open(forum.course().teach("/inbox"));
            inbox.locator("button:text-is('Endorse')").press("Enter");
            assertThat(inbox.locator("[data-endorsed]")).isVisible();
            inbox.click("summary:text-is('Reply')");
            inbox.fill(".thread textarea", "Yes, and it carries rocks.");
            inbox.locator("button:text-is('Post')").press("Enter");
            assertThat(inbox.locator(".thread-replies .post")).hasCount(2);
            teacher.inspect("discussion-inbox");
            inbox.locator("[data-endorsed] button:text-is('Hide')").press("Enter");
            assertThat(inbox.locator("[data-hidden]")).isVisible();

            student.open("/");
            student.inspect("discussion-home");
            page.click("text=A reply to your question");
            assertThat(page.locator(".thread-replies .prose")).hasText(new String[] {"Yes, and it carries rocks."});
            teacher.open(forum.course().teach("/notices"));
            teacher.inspect("discussion-notices");
        }
    }

    @Test
    void aSelectionKeepsItsFormulasAndParagraphsAndAPostsFormulaStaysInItsBox() {
        Forum forum = Forum.in(courses);
        forum.course()
                .folder()
                .write("ice.md", "# Ice\n\nIt flows at $v^2$.\n\n$$F = ma$$\n\n- Slowly\n")
                .publish();
        try (Browser student = new Browser().signIn(forum.an().email())) {
            Page page = student.open(forum.course().folder().url() + "/ice");
            assertThat(page.locator(".lesson-text .katex")).hasCount(2);
            page.locator(".lesson-text > .prose p")
                    .first()
                    .evaluate(
                            "first => getSelection().setBaseAndExtent(first.firstChild, 0, first.parentElement.querySelector('li'), 1)");
            page.click("[data-discuss=passage]");
            page.fill("dialog textarea", "$\\rule{50em}{1em}$");
            page.locator("dialog [data-ask] button").press("Enter");
            assertThat(page.locator(".thread .thread-about annotation")).hasText(new String[] {"v^2", "F = ma"});
            assertThat(page.locator(".thread .thread-about")).containsText("Slowly");
            assertThat(page.locator(".post .katex")).isVisible();
            assertThat(page.locator(".discussion-panel"))
                    .hasJSProperty(
                            "scrollWidth", page.locator(".discussion-panel").evaluate("panel => panel.clientWidth"));

            page.onceDialog(Dialog::accept);
            page.locator("button:text-is('Delete')").press("Enter");
            assertThat(page.locator("[data-threads]")).isFocused();
        }
    }

    @Test
    void eachReaderSeesOnlyWhatIsForThem() {
        Forum forum = Forum.in(courses);
        forum.post(forum.an(), "For the cohort");
        forum.post(forum.an(), "For staff", "staffOnly", true);
        forum.post(forum.an(), "On graded work", "item", "why");
        forum.post(forum.an(), "A spoiler", "item", "word", "anonymous", true);
        forum.share(forum.post(forum.outsider(), "For everyone"), "all");
        forum.post(forum.outsider(), "For the other cohort");
        String lesson = forum.course().folder().url() + "/ice";
        try (Browser classmate = new Browser().signIn(forum.binh().email());
                Browser visitor = new Browser()) {
            Page page = classmate.open(lesson);
            page.click(".lesson-actions [data-discuss]");
            assertThat(page.locator(".post > .prose")).hasText(new String[] {"For everyone", "For the cohort"});
            assertThat(page.locator(".post-head b")).hasText(new String[] {"A student", "An Tran"});
            page.keyboard().press("Escape");

            page.fill("[data-item=word] .gap", "moraine");
            page.keyboard().press("Enter");
            assertThat(page.locator("[data-item=word][data-done]")).isVisible();
            classmate.inspect("discussion-lesson");
            page.click("[data-item=word] .ask-link");
            assertThat(page.locator(".post > .prose")).hasText(new String[] {"A spoiler"});
            assertThat(page.locator(".post-head b")).hasText(new String[] {"A student"});

            Page open = visitor.open(lesson);
            open.click(".lesson-actions [data-discuss]");
            assertThat(open.locator(".post > .prose")).hasText(new String[] {"For everyone"});

            forum.course()
                    .folder()
                    .write("ice.md", "---\naccess: premium\n---\n" + Forum.LESSON)
                    .publish();
            page.keyboard().press("Escape");
            page.locator(".lesson-actions [data-discuss]").press("Enter");
            assertThat(page.locator(".lesson-actions .notice.bad")).isVisible();
        }
    }
}
