package onbai.authoring.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import onbai.authoring.exchange.bank.Remark;
import onbai.core.course.Course;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.grading.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MdBookTest {
    private static final String QUIZ = """
            [multipart]
            series = "Shared."

            [[questions]]
            id = "pick"
            type = "MultipleChoice"
            multipart = "series"
            prompt.prompt = "Hint: which?"
            prompt.distractors = ["no"]
            answer.answer = ["yes"]
            context = "Because."

            [[questions]]
            id = "prints"
            type = "Tracing"
            prompt.program = "let a = [[1]];"
            answer.doesCompile = true
            answer.stdout = "A\\nB"

            [[questions]]
            id = "fails"
            type = "Tracing"
            prompt.program = "let"
            answer.doesCompile = false
            """;

    @TempDir
    Path temp;

    @Test
    void quizzesStandWhereTheBookAsksThem() throws IOException {
        Map<String, String> files = Map.of(
                "book/book.toml", "[book]\ntitle = 'A \"book\"'",
                "book/src/SUMMARY.md", "- [Z](z.md)\n- [A](a.md)",
                "book/src/z.md",
                        "# Z\n\nFront: text\nBack: too\n\n```\n{{#include ../code/x.rs}}\n{{#include ../../outside.rs}}\n```",
                "book/src/a.md", "# A\n\n## One\n\n{{#quiz ../quiz.toml}}\n\n## Two\n\n{{#quiz ../none.toml}}",
                "book/src/unlisted.md", "{{#quiz ../other.toml}}",
                "book/code/x.rs", "included();",
                "book/quiz.toml", QUIZ,
                "book/other.toml", "[[questions]]\ntype = 'ShortAnswer'\nprompt.prompt = 'Q'\nanswer.answer = 'a'",
                "outside.rs", "secret();");
        for (var file : files.entrySet()) {
            MoreFiles.createParentDirectories(temp.resolve(file.getKey()));
            Files.writeString(temp.resolve(file.getKey()), file.getValue());
        }
        Imported book = Imported.of(temp, temp.resolve("book"));
        Course course = book.draft().course();

        assertThat(course.title()).isEqualTo("A \"book\"");
        assertThat(course.lessons()).extracting(Lesson::slug).containsExactly("z", "a");
        assertThat(course.lessons().get(0).body().text())
                .contains("Front: text", "included();")
                .doesNotContain("secret");
        assertThat(book.ids()).containsExactly("pick", "prints", "fails");
        assertThat(book.items()).extracting(Item::section).containsOnly("one");
        assertThat(book.summaries().get(0)).isEqualTo("choice: Shared. Hint: which? ¦ +yes ¦ no ¦ why: Because.");
        assertThat(book.items().get(1).prompt().text()).contains("let a = [[1]];");
        assertThat(book.grade(book.items().get(1), List.of("A B"))).isEqualTo(Verdict.CORRECT);
        assertThat(book.choose(book.items().get(2), List.of("It does not compile")))
                .isEqualTo(Verdict.CORRECT);
        assertThat(book.report().skipped()).extracting(Remark::where).containsExactly("a.md", "other.toml, question 1");
    }
}
