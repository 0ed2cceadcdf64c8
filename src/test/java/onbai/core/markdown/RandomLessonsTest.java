package onbai.core.markdown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import onbai.core.course.Draft;
import onbai.core.markdown.page.Marks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Properties of lessons put together at random, from fixed seeds. */
class RandomLessonsTest {
    private static final int ROUNDS = 200;
    private static final List<String> SCRAPS = List.of(
            "\n",
            "\n",
            "\n",
            "\n\n",
            " ",
            "    ",
            "\t",
            "độ trễ",
            "a",
            "---",
            "title: ",
            ":::",
            "::: blank",
            "::: choice",
            "::: card",
            "::: match",
            "::: note",
            " #id",
            "Front: ",
            "Back: ",
            "Hint: ",
            "Given: ",
            "[[",
            "]]",
            "[",
            "]",
            "(",
            ")",
            "![",
            "[^1]",
            "[^1]: ",
            "[a]: b",
            "- ",
            "- [x] ",
            "1. ",
            " -> ",
            "> ",
            "[!TIP]",
            "# ",
            "=",
            "`",
            "```",
            "~~~",
            "mermaid",
            "$",
            "$$",
            "\\",
            "*",
            "_____",
            "|",
            "|-|",
            "<",
            ">",
            "<!--",
            "-->",
            "<pre>",
            "</pre>",
            "<table>",
            "<h1>",
            "<div a='",
            "<script>",
            "<a href=",
            "<img src=",
            "&#",
            "%",
            "www.a.org",
            "a@b.org",
            "../",
            "🍪",
            "\u2028",
            "\u0085");
    private static final List<String> BLOCKS = List.of(
            "# Tiêu đề",
            "## Độ trễ",
            "Một *đoạn* văn.",
            "- một\n- hai",
            "> Trích dẫn",
            "```\nmã\n\n```",
            "$$\nx\n$$",
            "| a | b |\n| - | - |\n| 1 | 2 |",
            "<details>\n",
            "</details>\n",
            "::: tip\nMẹo\n:::",
            "Front: Hỏi?\nBack: Đáp.",
            "::: blank\nĐiền **[[secret|secret độ]]** và `[[secret]]`.\n\nHint: Gợi ý\n:::",
            "::: blank\n| a |\n| - |\n| [[secret|secret]] |\n\n```\n[[[secret]]]\n```\n:::",
            "::: blank\n## [[secret]]\n[[secret]]@example.org [[[secret]]](https://example.org)\n:::",
            "::: choice\nChọn\n- [x] một\n- [ ] hai\n  > Sai\n:::",
            "<!--\n::: blank\n[[secret]]\n:::\n-->");

    Folder folder;

    @BeforeEach
    void createFolder(@TempDir Path root) {
        folder = new Folder(root);
    }

    @Test
    void noTextThrowsOrShowsOurMarks() {
        Random random = new Random(1);
        for (int i = 0; i < ROUNDS * 3; i++) {
            String text = pick(random, SCRAPS, 60, "");
            folder.with("a.md", text);
            assertThatCode(() -> assertThat(folder.draft().toString()).doesNotContain(Marks.SECRET))
                    .as(text)
                    .doesNotThrowAnyException();
        }
    }

    @Test
    void keysReachNoForm() {
        Random random = new Random(2);
        for (int i = 0; i < ROUNDS; i++) {
            String text = pick(random, BLOCKS, 10, random.nextBoolean() ? "\n" : "\n\n");
            Draft draft = folder.with("a.md", text).draft();
            assertThat(draft.hasErrors()).as("%s in %s", draft.problems(), text).isFalse();
            assertThat(Folder.shown(draft.course())).as(text).doesNotContain("secret", "[x]");
        }
    }

    @Test
    void losingALineOfAnItemIsAnErrorOrShowsNoKey() {
        Random random = new Random(3);
        List<String> blocks =
                BLOCKS.stream().filter(block -> !block.startsWith("<!--")).toList();
        for (int i = 0; i < ROUNDS; i++) {
            List<String> lines =
                    new ArrayList<>(pick(random, blocks, 5, "\n\n").lines().toList());
            lines.remove(random.nextInt(lines.size()));
            String text = String.join("\n", lines);
            Draft draft = folder.with("a.md", text).draft();
            // Below a fence that never closes, an item is sample code, as in any Markdown.
            if (!draft.hasErrors() && lines.stream().filter("```"::equals).count() % 2 == 0) {
                assertThat(Folder.shown(draft.course())).as(text).doesNotContain("secret", "[x]");
            }
        }
    }

    @Test
    void howAFileWasSavedChangesNothing() {
        Random random = new Random(4);
        for (int i = 0; i < ROUNDS; i++) {
            String text = "---\nslug: bài\n---\n" + pick(random, BLOCKS, 8, "\n\n");
            String saved =
                    "\uFEFF" + Normalizer.normalize(text, Normalizer.Form.NFD).replace("\n", "\r\n");
            Draft plain = folder.with("a.md", text).draft();
            assertThat(folder.with("a.md", saved).draft())
                    .as(text)
                    .extracting(Draft::course, Draft::problems)
                    .containsExactly(plain.course(), plain.problems());
        }
    }

    @Test
    void aSentenceReadsTheSameInACardAsInALesson() {
        Random random = new Random(5);
        List<String> scraps = List.of(
                "độ", "1", " ", " ", ".", ":", "'", "\"", "(", "/", "=", "-", "www.", "http://", "a.org", "*", "&");
        for (int i = 0; i < ROUNDS; i++) {
            String sentence = "A" + pick(random, scraps, 8, "");
            assertThat(folder.lesson("Front: " + sentence + "\nBack: b")
                            .items()
                            .get(0)
                            .prompt())
                    .isEqualTo(folder.lesson(sentence).body());
        }
    }

    private static String pick(Random random, List<String> parts, int most, String between) {
        return random.ints(1 + random.nextInt(most), 0, parts.size())
                .mapToObj(parts::get)
                .collect(Collectors.joining(between));
    }
}
