package onbai.authoring.editor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import onbai.people.account.CreateAccount;
import onbai.testing.Client;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StartCourseTest {
    @Inject
    CreateAccount accounts;

    private final String slug = "new-" + UUID.randomUUID().toString().substring(0, 8);
    private Client person;
    private Client admin;
    private String allowing;

    @BeforeEach
    void allowSomeone() {
        String email = Client.newEmail();
        String adminEmail = Client.newEmail();
        allowing = "/admin/accounts/"
                + accounts.run(email, "Teacher", Client.PASSWORD, false).id() + "/starter";
        accounts.run(adminEmail, "Admin", Client.PASSWORD, true);
        person = Client.visitor().signIn(email);
        admin = Client.visitor().signIn(adminEmail);
        admin.submit(allowing, "allowed", "true").expect(303);
    }

    @Test
    void itsMakerWritesAndTeachesItAndNobodySeesItUntilItIsPublished() {
        person.submit("/new-course", "title", "Hóa \"học\"", "address", slug, "lang", "vi")
                .expect(303);
        Client.visitor().get("/courses/" + slug).expect(404);
        admin.submit("/new-course", "title", slug, "lang", "en").expect(409);
        new Author(person, slug).publish();
        assertThat(Client.visitor()
                        .get("/courses/" + slug)
                        .expect(200)
                        .html()
                        .select("h1")
                        .text())
                .isEqualTo("Hóa \"học\"");
        person.get("/teach/" + slug).expect(200);
        assertThat(admin.get("/admin/audit?action=PUBLISH")
                        .html()
                        .select("tr:contains(" + slug + ") a")
                        .eachText())
                .containsExactly("Teacher", "Teacher");

        admin.submit(allowing, "allowed", "false").expect(303);
        person.submit("/new-course", "title", "Another", "lang", "en").expect(403);
    }

    @Test
    void theFirstPublishNamesTheStarterLessonAfterItsTitleAndChangesNoSetting() {
        person.submit("/new-course", "title", "Acids", "address", slug, "lang", "en")
                .expect(303);
        var author = new Author(person, slug).change("01-first-lesson.md", "# Your first lesson", "# What is pH?");

        assertThat(author.plan().text()).contains("what-is-ph").doesNotContain("(not set)");
        author.publish();
        Client.visitor().get("/courses/" + slug + "/what-is-ph").expect(200);

        author.change("01-what-is-ph.md", "# What is pH?", "# Acidity").change("course.md", "Acids", "Bases");
        assertThat(author.plan().text()).contains("title Acids → Bases");
        author.publish();
        assertThat(author.outline()).containsExactly("01-what-is-ph.md");
    }

    @Test
    void aColleagueBecomesAnAuthorBeforeTheCourseIsOnTheSite() {
        admin.submit("/new-course", "title", "Acids", "address", slug, "lang", "en")
                .expect(303);
        String page = allowing.replace("/starter", "");
        assertThat(admin.get(page).html().select("#Course option").eachAttr("value"))
                .contains(slug);
        person.get("/author/" + slug).expect(403);
        admin.submit(page + "/roles", "course", slug, "role", "author").expect(303);
        person.get("/author/" + slug).expect(200);
    }

    @Test
    void anImportSaysWhatItSkippedAndGivesEachWarningOnce() {
        String bank = IntStream.rangeClosed(1, 5)
                .mapToObj(n -> "::Q" + n + ":: Which is " + n + "? {~%-50%None =" + n + "}\n\n")
                .collect(joining());
        List<String> remarks = upload("bank.gift", (bank + "::Open:: Never closed {=a ~b\n").getBytes(UTF_8))
                .expect(200)
                .html()
                .select("li")
                .eachText();
        assertThat(remarks).filteredOn(remark -> remark.startsWith("Skipped: ")).hasSize(1);
        assertThat(remarks)
                .filteredOn(remark -> remark.contains("took marks away"))
                .singleElement()
                .asString()
                .startsWith("line 1, line 3, line 5 and 2 more");
    }

    @Test
    void aZipFileWithAnErrorIsMendedInTheEditor() throws IOException {
        var zip = new ByteArrayOutputStream();
        try (var out = new ZipOutputStream(zip)) {
            for (var file : Map.of(
                            "Notes/bài 1.md",
                            "# One\n\n::: blank\nNo key\n:::\n",
                            "Notes/.git/config",
                            "x",
                            "__MACOSX/Notes/._a.md",
                            "x")
                    .entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue().getBytes(UTF_8));
            }
        }
        upload("notes.ZIP", zip.toByteArray()).expect(303);
        var author = new Author(person, slug);
        assertThat(author.outline()).containsExactly("bài 1.md");
        author.change("bài 1.md", "No key", "A [[key]]").publish();
        Client.visitor().get("/courses/" + slug + "/bai-1").expect(200);
    }

    @Test
    void aDeckOrABankIsImportedAndAnythingElseMakesNoCourse() {
        upload("book.toml", "[book]".getBytes(UTF_8)).expect(400);
        upload("broken.zip", "text".getBytes(UTF_8)).expect(400);
        upload("deck.apkg", "text".getBytes(UTF_8)).expect(400);
        assertThat(upload("bank.gift", "The capital of France? {=Paris}\n\nTwo and two? {=4 ~5}\n".getBytes(UTF_8))
                        .status())
                .isIn(200, 303);
        var author = new Author(person, slug);
        assertThat(author.preview(author.outline().get(0)).select("form.item")).hasSize(2);
        author.publish();
    }

    @Test
    void aSpreadsheetsUnicodeTextIsReadAndAnyOtherEncodingIsRefusedInPlainWords() {
        assertThat(upload("words.csv", "café,coffee\n".getBytes(ISO_8859_1))
                        .expect(400)
                        .body())
                .contains("words.csv", "CSV UTF-8")
                .doesNotContain("--encoding");
        upload("words.txt", "\uFEFFmèo\tcat\r\nchó\tdog\r\n".getBytes(UTF_16LE)).expect(303);
        var author = new Author(person, slug);
        assertThat(author.open(author.outline().get(0)).text()).contains("mèo", "chó");
    }

    private Client.Reply upload(String name, byte[] content) {
        return person.with("Content-Type", "application/octet-stream")
                .send("POST", "/new-course/upload?title=Notes&lang=en&address=" + slug + "&name=" + name, content);
    }
}
