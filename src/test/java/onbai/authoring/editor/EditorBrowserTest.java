package onbai.authoring.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import onbai.catalog.Starters;
import onbai.core.grading.QuestionTypes;
import onbai.people.account.CreateAccount;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class EditorBrowserTest {
    private static final String PASTE_A_PICTURE = """
            async (field) => {
              const picture = await new Promise((made) => document.createElement("canvas").toBlob(made));
              const clipboardData = new DataTransfer();
              clipboardData.items.add(new File([picture], "image.png", { type: "image/png" }));
              field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
            }""";
    private static final String DROP_A_PICTURE = """
            async (line) => {
              const picture = await new Promise((made) => document.createElement("canvas").toBlob(made));
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([picture], "map.png", { type: "image/png" }));
              const { right, top } = line.getBoundingClientRect();
              line.dispatchEvent(new DragEvent("drop", { dataTransfer, clientX: right + 9, clientY: top + 5, bubbles: true, cancelable: true }));
            }""";
    private static final String FIELD = ".CodeMirror [role=textbox]";

    @Inject
    CreateAccount accounts;

    @Inject
    Starters starters;

    @Inject
    Courses courses;

    @Test
    void aCourseIsMadeFromNothingPublishedAndEditedAfterAStudentHasBegun() throws IOException {
        String email = Client.newEmail();
        starters.setAllowed(
                null, accounts.run(email, "Teacher", Client.PASSWORD, false).id(), true);
        String slug = "music-" + UUID.randomUUID().toString().substring(0, 8);
        try (Browser browser = new Browser().signIn(email)) {
            Page page = browser.open("/");
            page.click("a[href='/author']");
            page.click("text=Start a course");
            page.fill("#Title", "Ear training");
            page.fill("#Address", slug);
            browser.inspect("editor-start");
            page.click("button:has-text('Start the course')");
            page.waitForURL("**/draft");
            page.fill("#Title", "Every type");
            page.press("#Title", "Enter");
            assertThat(page.locator("#Rendered h2")).hasText("Every type");

            page.setInputFiles("#Attachments", new FilePayload("Middle C.wav", "audio/wav", silence()));
            assertThat(page.locator("#Rendered audio").evaluate("sound => sound.play().then(() => sound.duration)"))
                    .isEqualTo(1);
            page.keyboard().press("Control+End");
            page.keyboard().press("Enter");
            page.locator(FIELD).evaluate(PASTE_A_PICTURE);
            assertThat(page.locator("#Rendered img")).hasJSProperty("naturalWidth", 300);
            for (String type : QuestionTypes.RULES.shapes().keySet()) {
                page.click("text=Add a question");
                page.locator("button[data-type=" + type + "]").press("Enter");
                assertThat(page.locator("#Rendered .item[data-type=" + type + "]"))
                        .isVisible();
            }
            assertThat(page.locator("#Problems > *")).hasCount(0);

            Locator blank = page.locator("#Rendered .item[data-type=blank]");
            String id = blank.getAttribute("data-item");
            blank.locator(".gap").fill("Paris");
            blank.locator(".gap").press("Enter");
            assertThat(blank).hasAttribute("data-verdict", "correct");
            typeAtEnd(page, "\n::: choice\nUnfinished");
            assertThat(page.locator(".line-note").first()).isVisible();
            assertThat(blank).hasAttribute("data-verdict", "correct");
            browser.inspect("editor");
            typeAtEnd(page, "\n\n- [x] Yes\n- [ ] No\n:::\n");
            assertThat(page.locator(".line-note")).hasCount(0);
            publish(page);
            assertThat(page.locator("#Revisions .entries .button")).hasCount(0);

            Client student = Client.visitor().signUp("Student");
            String item = "/api/v1/courses/" + slug + "/items/" + id;
            student.post(item + "/answers", Map.of("answer", List.of("Lutetia")))
                    .expect(200);
            student.get(student.get("/courses/" + slug + "/every-type")
                            .html()
                            .select("audio")
                            .attr("src"))
                    .expect(200);

            browser.open("/courses/" + slug + "/every-type").click("text=Edit this page");
            page.waitForLoadState();
            assertThat(blank).isVisible();
            page.evaluate(
                    "(({CodeMirror: editor}) => editor.setValue(editor.getValue().replace('[[Paris]]', '[[Paris|Lutetia]]')))(document.querySelector('.CodeMirror'))");
            page.click("text=Review and publish");
            assertThat(page.locator(".stats dd")).hasText(new String[] {"1", "1", "0"});
            browser.inspect("editor-plan");
            page.click("text=Keep editing");
            browser.inspect("editor-draft");
            publish(page);
            browser.inspect("editor-published");
            assertThat(student.get(item).json().get("attempts").asInt()).isEqualTo(1);
            assertThat(student.post(item + "/answers", Map.of("answer", List.of("Lutetia")))
                            .json()
                            .get("verdict")
                            .asText())
                    .isEqualTo("correct");
        }
    }

    @Test
    void typingOutlastsALostNetworkAClosedTabAndASecondTab() {
        Author author = Author.of(courses.publishLesson("# Lesson\n"));
        String address = "/author/" + author.slug() + "/edit?lesson=lesson";
        try (Browser browser = new Browser().signIn(author.client().email())) {
            Page page = browser.open(address);
            page.onDialog(dialog -> dialog.accept());
            page.route("**/draft/text?*", route -> route.abort("internetdisconnected"));
            typeAtEnd(page, "Offline.");
            assertThat(page.locator("#DraftState")).hasText("Not saved yet");
            browser.open("/");
            page.unrouteAll();
            browser.open(address);
            assertThat(page.locator("#Rendered")).containsText("Offline.");

            author.change("lesson.md", "Offline", "Elsewhere");
            typeAtEnd(page, " Here.");
            assertThat(page.locator("#Saving del")).containsText("Elsewhere.");
            browser.inspect("editor-clash");
            page.click("text=Save the text here");
            assertThat(page.locator("#DraftState")).hasText("Saved in your draft");
            assertThat(author.open("lesson.md").text()).endsWith("Offline. Here.");
        }
    }

    @Test
    void aCopyLeftOnTheDeviceIsMergedWithWhatAColleagueHasPublishedSince() {
        var course = courses.publishLesson("# Lesson\n\nOld words.\n\nEnd.\n");
        Author author = Author.of(course);
        String address = "/author/" + author.slug() + "/edit?lesson=lesson";
        try (Browser browser = new Browser().signIn(author.client().email())) {
            Page page = browser.open(address);
            page.onDialog(dialog -> dialog.accept());
            page.route("**/draft/text?*", route -> route.abort("internetdisconnected"));
            typeAtEnd(page, "Offline.");
            assertThat(page.locator("#DraftState")).hasText("Not saved yet");
            page.click("text=Rename or remove");
            page.click("button:text-is('Rename')");
            assertThat(page.locator(".editor-file .notice")).containsText("not saved yet");
            browser.open("/");
            page.unrouteAll();
            Author.of(course).change("lesson.md", "Old", "New").publish();

            browser.open(address).click(".offer button");
            assertThat(page.locator("#DraftState")).hasText("Saved in your draft");
            author.publish();
            assertThat(author.open("lesson.md").text()).contains("New words.", "Offline.");
        }
    }

    @Test
    void whatIsPutInLandsWhereItWasMeantAndARenameWaitsForTheLastWord() {
        Author author = Author.of(courses.publishLesson("# Lesson\n\n```\none\n\ntwo\n```\n\nHere.\n\nEnd.\n"));
        try (Browser browser = new Browser().signIn(author.client().email())) {
            Page page = browser.open("/author/" + author.slug() + "/edit?lesson=lesson");
            page.locator(".CodeMirror-line >> text=Here.").evaluate(DROP_A_PICTURE);
            assertThat(page.locator("#Rendered img")).isVisible();
            page.click(".CodeMirror-line >> text=one");
            page.click("text=Add a question");
            page.click("button[data-type=blank]");
            assertThat(page.locator("#Rendered .item")).isVisible();

            page.click("text=Rename or remove");
            page.fill("#To", "other.md");
            typeAtEnd(page, "");
            page.evaluate("document.addEventListener('input', () => To.form.requestSubmit(), {once: true})");
            page.keyboard().insertText("Hết");
            page.waitForURL("**path=other.md");
            assertThat(author.open("other.md").text())
                    .contains("two\n```\n\n::: blank", "Here.![map](media/map.png)")
                    .endsWith("Hết");
        }
    }

    @Test
    void anInputMethodMayTypeOverSeveralLines() {
        Author author = Author.of(courses.publishLesson("# Lesson\n\nOne.\n\nTwo.\n"));
        try (Browser browser = new Browser().signIn(author.client().email())) {
            Page page = browser.open("/author/" + author.slug() + "/edit?lesson=lesson");
            page.focus(FIELD);
            page.keyboard().press("Control+a");
            page.keyboard().insertText("# Bài\n\nMột.\n");
            assertThat(page.locator("#Rendered")).containsText("Một.");

            page.keyboard().press("Control+a");
            JsonObject composing = JsonParser.parseString("{text: m, selectionStart: 1, selectionEnd: 1}")
                    .getAsJsonObject();
            page.context().newCDPSession(page).send("Input.imeSetComposition", composing);
            page.keyboard().insertText("mới");
            assertThat(page.locator("#Rendered")).containsText("mới");
            page.keyboard().type(" hơn");
            assertThat(page.locator("#Rendered")).containsText("mới hơn");
            assertThat(author.open("lesson.md").text()).isEqualTo("mới hơn");
        }
    }

    @Test
    void aCourseStartsFromADeck() {
        String email = Client.newEmail();
        accounts.run(email, "Admin", Client.PASSWORD, true);
        try (Browser browser = new Browser().signIn(email)) {
            Page page = browser.open("/new-course");
            page.fill("#Title", "Words " + UUID.randomUUID());
            page.setInputFiles(
                    "#File",
                    new FilePayload("words.csv", "text/csv", "cat,con mèo\ndog,con chó\nlonely,\n".getBytes(UTF_8)));
            page.click("button:has-text('Start the course')");
            assertThat(page.locator("main [role=status] li")).hasCount(1);
            page.click("text=Go to your draft");
            page.click(".outline-entries a");
            assertThat(page.locator("#Rendered .item")).hasCount(2);
            page.locator("#Rendered summary").first().click();
            assertThat(page.locator("#Rendered .ratings").first()).isVisible();
        }
    }

    private static void typeAtEnd(Page page, String text) {
        page.focus(FIELD);
        page.keyboard().press("Control+End");
        page.keyboard().type(text);
    }

    private static void publish(Page page) {
        page.click("text=Review and publish");
        assertThat(page.locator("#Changes")).not().containsText("draft.md");
        page.click("button:text-is('Publish')");
        assertThat(page.locator(".notice.good")).hasText("Your changes are published.");
    }

    private static byte[] silence() throws IOException {
        var samples = new byte[8_000];
        var wav = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(samples),
                        new AudioFormat(samples.length, 8, 1, true, false),
                        samples.length),
                AudioFileFormat.Type.WAVE,
                wav);
        return wav.toByteArray();
    }
}
