package onbai.core.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Random;
import onbai.core.course.Course;
import onbai.core.course.Draft;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens as an author saves, and runs {@code check --fix}. */
class EditingTest {
    Folder folder;

    @BeforeEach
    void createFolder(@TempDir Path temp) {
        folder = new Folder(temp.resolve("content/c"));
    }

    @Test
    void readingAgainEqualsReadingAfresh() throws IOException {
        List<String> files = List.of(
                "a.md",
                "b.md",
                "m/b.md",
                "m/module.md",
                "course.md",
                "_p.md",
                "i.png",
                "SUMMARY.md",
                "exercises/e/task.md");
        List<String> texts = List.of(
                "# T\n## H",
                "[b](b.md#h) [t](a.md#t) ![](i.png)",
                "{{#include _p.md}}\n\n{{#include b.md}}",
                "::: code exercise=e\n:::",
                "Front: a\nBack: b",
                "---\naccess: premium\nslug: s\nlang: vi\n---\n::: tip\n:::",
                "- [B](b.md)\n  - [A](a.md)");
        Random random = new Random(1);
        ContentFolder remembering = new ContentFolder(folder.root(), Folder.RULES, InstantSource.system());
        for (int step = 0; step < 300; step++) {
            String file = files.get(random.nextInt(files.size()));
            if (random.nextInt(4) == 0) {
                Files.deleteIfExists(folder.root().resolve(file));
            } else {
                folder.with(file, texts.get(random.nextInt(texts.size())));
            }
            Draft again = remembering.read().get(0);
            Draft afresh = folder.draft();
            assertThat(List.of(again.course(), again.problems(), again.files(), again.digest()))
                    .as("step %d", step)
                    .isEqualTo(List.of(afresh.course(), afresh.problems(), afresh.files(), afresh.digest()));
        }
    }

    @Test
    void parsesOnlyTheLessonThatChanged() {
        ContentFolder content = new ContentFolder(
                folder.with("a.md", "[b](b.md)").with("b.md", "B").root(), Folder.RULES);
        Prose before = content.read().get(0).course().lessons().get(0).body();
        folder.with("b.md", "C").with("b.md~", "B");
        List<Lesson> after = content.read().get(0).course().lessons();
        assertThat(after.get(0).body()).isSameAs(before);
        assertThat(after.get(1).body().text()).isEqualTo("C");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void stampsTheIdsThatItemsHaveAndTouchesNothingElse(String lineEnd) throws IOException {
        String written = "\uFEFFFront: a\u0301\nBack: b \n\n:::blank  exact\n[[c]]\n:::\n::: blank #mine\n[[d]]\n:::\n"
                + "!!! note\n    Front: e\n    Back: f\n\nFront: e\nBack: f";
        String expected =
                "\uFEFF::: card #%s\nFront: a\u0301\nBack: b \n:::\n\n:::blank #%s  exact\n[[c]]\n:::\n::: blank #%s\n[[d]]\n:::\n"
                        + "!!! note\n    ::: card #%s\n    Front: e\n    Back: f\n    :::\n\n::: card #%s\nFront: e\nBack: f\n:::";
        folder.with("a.md", written.replace("\n", lineEnd)).with("b.md", "::: blank\nNo key\n:::");
        Object[] ids = folder.lessons().get(0).items().stream().map(Item::id).toArray();
        ContentFolder content = new ContentFolder(folder.root(), Folder.RULES);

        assertThat(content.stampIds()).isEqualTo(4);
        assertThat(Files.readString(folder.root().resolve("a.md")))
                .isEqualTo(expected.formatted(ids).replace("\n", lineEnd));
        assertThat(folder.lessons().get(0).items().stream().map(Item::id).toArray())
                .isEqualTo(ids);
        assertThat(content.stampIds()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```js\na\n\n%s",
                "```\na\n\n%s\n```js\nb\n```",
                "```\na\n\n%s\n```\nb\n```",
                "::: card\n```\n%s",
                "<pre>\n%s",
                "<!--\n%s"
            })
    void refusesAnItemBelowAnOpenFence(String lesson) {
        assertThat(folder.with("a.md", lesson.formatted("::: blank\n[[key]]\n:::"))
                        .problems())
                .anyMatch(problem -> problem.startsWith("ERROR") && problem.contains("is never closed"));
    }

    @Test
    void attachesAnExerciseFromBesideTheContentFolder() {
        folder.with("course.md", "---\nlang: vi\n---").with("a.md", "::: code exercise=e\n:::");
        assertThat(folder.problems())
                .singleElement()
                .asString()
                .startsWith("ERROR a.md:1 There is no folder exercises/e");

        folder.with("../../exercises/e/task.md", "Do")
                .with("../../exercises/e/task.vi.md", "Làm")
                .with("../../exercises/e/java/A.java", "\uFEFFa\r\n")
                .with("../../exercises/e/java/A.class", new byte[] {0});
        Draft draft = folder.draft();
        Item item = draft.course().items().get(0);
        assertThat(item.field("task").text()).isEqualTo("Làm");
        assertThat(item.attachments()).isEqualTo(Map.of("task.md", "Do", "task.vi.md", "Làm", "java/A.java", "a\n"));
        assertThat(draft.sources())
                .containsOnlyKeys(
                        "course.md",
                        "a.md",
                        "exercises/e/task.md",
                        "exercises/e/task.vi.md",
                        "exercises/e/java/A.java");
        assertThat(folder.with("../../exercises/e/java/A.java", "b").draft().digest())
                .isNotEqualTo(draft.digest());
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "vi"})
    void aNewCourseHasNoProblems(String lang) throws IOException {
        Starter.write(folder.root(), "\"A\": 100%", lang);
        Draft draft = folder.draft();
        assertThat(draft.problems()).isEmpty();
        assertThat(draft.course()).extracting(Course::title, Course::lang).containsExactly("\"A\": 100%", lang);
        assertThat(draft.course().items()).hasSize(3);
    }
}
