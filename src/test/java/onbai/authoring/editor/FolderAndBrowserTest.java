package onbai.authoring.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import onbai.authoring.publishing.FolderStamp;
import onbai.authoring.publishing.PublishCourse;
import onbai.authoring.publishing.Publisher;
import onbai.authoring.publishing.Revisions;
import onbai.authoring.publishing.SeedContent;
import onbai.authoring.source.Pull;
import onbai.authoring.source.Source;
import onbai.authoring.source.Sources;
import onbai.authoring.source.UndoesEdits;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A course that is written both in a folder and in the browser. */
@QuarkusTest
class FolderAndBrowserTest {
    private static final String LESSON =
            "\uFEFF# Sessions\r\n\r\nA tpyo.\r\n\r\nMiddle.\r\n\r\n![Map](map.svg)\r\n\r\nNo line end";

    @Inject
    Courses courses;

    @Inject
    Sources sources;

    @Inject
    Revisions revisions;

    @Inject
    PublishCourse publishCourse;

    @Inject
    SeedContent seedContent;

    private Courses.Folder course;
    private Author author;

    @BeforeEach
    void editInTheBrowser() {
        course = courses.publish(Map.of(
                "course.md",
                "# Scaling\n",
                "lesson.md",
                LESSON,
                "bài hai.md",
                "# Hai\n",
                "map.svg",
                "<svg/>",
                "notes.txt",
                "Not read"));
        author = Author.of(course);
        author.change("lesson.md", "tpyo", "typo").publish();
    }

    @Test
    void aFolderComesBackWithOnlyTheEditChanged(@TempDir Path empty) throws IOException {
        Map<String, String> expected = contents(course.path());
        expected.put("lesson.md", LESSON.replace("tpyo", "typo"));
        assertThat(pull(course.path()).done()).containsExactly("updated lesson.md");
        assertThat(contents(course.path())).isEqualTo(expected);
        assertThat(course.publish().unchanged()).isTrue();

        pull(empty);
        expected.remove("notes.txt");
        assertThat(contents(empty)).isEqualTo(expected);
    }

    @Test
    void aPublishThatWouldUndoTheEditStopsAndAPullKeepsBothSides() throws IOException {
        course.write("lesson.md", LESSON.replace("Middle", "Centre"));
        assertThatThrownBy(course::publish)
                .isInstanceOf(UndoesEdits.class)
                .hasMessageContainingAll("lesson.md", "3 - A typo.", "3 + A tpyo.");
        assertThat(seedContent.runIfDue(FolderStamp.of(course.path()), true, () -> List.of(course.draft())))
                .isEmpty();

        assertThat(pull(course.path()).done()).containsExactly("merged lesson.md");
        course.publish();
        assertThat(page()).contains("A typo.", "Centre.");

        // A colleague's folder is still as it was.
        course.write("lesson.md", LESSON);
        assertThatThrownBy(course::publish).isInstanceOf(UndoesEdits.class);
        course.write("lesson.md", LESSON.replace("A tpyo", "A new thought")).publish();
    }

    @Test
    void aClashIsLeftToTheAuthorWhoMayOverwrite() throws IOException {
        String own = LESSON.replace("A tpyo", "Another tpyo");
        course.write("lesson.md", own);
        assertThat(pull(course.path()).conflicts()).anyMatch(line -> line.contains("+ Another tpyo"));
        assertThat(course.path().resolve("lesson.md")).hasBinaryContent(own.getBytes(UTF_8));

        publishCourse.publishAll(List.of(course.draft()), Publisher.folder("", true));
        assertThat(page()).contains("Another tpyo");
        assertThat(course.publish().unchanged()).isTrue();
    }

    @Test
    void newRenamedAndUnlinkedFilesComeBackToo() throws IOException {
        author.submit("/rename", "path", "bài hai.md", "to", "two.md").expect(303);
        author.attach("lesson.md", "unused.png", new byte[] {1}).expect(200);
        author.change("lesson.md", "![Map](map.svg)", "No map").publish();
        assertThatThrownBy(course::publish).hasMessageContainingAll("two.md", "bài hai.md");

        pull(course.path());
        assertThat(contents(course.path()))
                .containsOnlyKeys("course.md", "lesson.md", "two.md", "map.svg", "notes.txt", "media/unused.png");
        assertThat(course.publish().unchanged()).isTrue();
    }

    @Test
    void anUnusedPictureOutlastsFolderPublishesUntilAFolderHasUsedIt() throws IOException {
        pull(course.path());
        author.attach("lesson.md", "spare.png", new byte[] {1}).expect(200);
        author.publish();
        String fixed = LESSON.replace("tpyo", "typo");
        course.write("lesson.md", fixed + " at all").publish();
        publishCourse.publishAll(List.of(course.write("lesson.md", fixed).draft()), Publisher.folder("", true));
        assertThat(pull(course.path()).done()).containsExactly("added media/spare.png");

        course.write("lesson.md", fixed + "\n\n![Spare](media/spare.png)").publish();
        course.write("lesson.md", fixed).publish();
        assertThat(sources.require(revisions.course(course.slug())).files()).doesNotContainKey("media/spare.png");
    }

    @Test
    void theFoldersOwnChangeFollowsALessonThatWasMoved() throws IOException {
        author.submit("/move", "up", "lesson.md").expect(303);
        author.publish();
        course.write("lesson.md", LESSON.replace("Middle", "Centre"));

        assertThat(pull(course.path()).conflicts()).isEmpty();
        assertThat(contents(course.path()))
                .doesNotContainKey("lesson.md")
                .containsEntry("01-lesson.md", LESSON.replace("tpyo", "typo").replace("Middle", "Centre"));
        course.publish();
    }

    @Test
    void whatWasPulledAndThenTakenBackInTheBrowserDoesNotReturn() throws IOException {
        author.submit("/files", "path", "extra.md").expect(303);
        author.open("extra.md").type("# Extra\n").expect(200);
        author.publish();
        pull(course.path());
        author.submit("/remove", "path", "extra.md").expect(303);
        author.change("lesson.md", "typo", "tpyo").publish();

        assertThatThrownBy(course::publish).hasMessageContainingAll("extra.md", "lesson.md");
        assertThat(pull(course.path()).done()).containsExactly("removed extra.md", "updated lesson.md");
    }

    private String page() {
        return Client.visitor().get(course.url() + "/lesson").expect(200).body();
    }

    private Pull pull(Path folder) throws IOException {
        Source source = sources.require(revisions.course(course.slug()));
        return Pull.into(folder, new Pull.Offer(source, sources.edits(source)), sources);
    }

    private static Map<String, String> contents(Path folder) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(folder)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                contents.put(folder.toUri().relativize(file.toUri()).getPath(), Files.readString(file));
            }
        }
        return contents;
    }
}
