package onbai.core.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.List;
import onbai.core.course.Draft;
import onbai.core.course.Lesson;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NotebooksTest {
    private static final String DOT =
            "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

    private final Folder folder;

    NotebooksTest(@TempDir Path root) {
        folder = new Folder(root);
    }

    @Test
    void showsCellsWithTheirOutputs() {
        folder.with(
                "01-plots.ipynb",
                notebook(
                        "{'cell_type': 'markdown', 'source': ['# Plots\\n', '::: blank\\n', 'A [[key]]\\n', ':::']}",
                        """
                {'cell_type': 'code', 'source': 'plot()', 'outputs': [
                  {'text': ['1%\\r100%\\n', '[[1]]::x\\n']},
                  {'traceback': ['\\u001b[31mKeyError\\u001b[0m']},
                  {'data': {'image/png': 'DOT', 'text/plain': '<Figure>'}},
                  {'data': {'text/html': '<style>a{}</style><table><tr><td>7</td></tr></table>'}},
                  {'data': {'text/latex': '$x^2$'}}]}""".replace("DOT", DOT)));
        Draft draft = folder.draft();
        Lesson lesson = draft.course().lessons().get(0);
        String picture = Iterables.getOnlyElement(draft.pictures().keySet());

        assertThat(List.of(lesson.slug(), lesson.title())).containsExactly("plots", "Plots");
        assertThat(lesson.body().html())
                .contains("language-python\">plot()", "<samp>100%\n[[1]]::x\nKeyError", "<td>7</td>", "display\">x^2")
                .contains(picture + "/picture.png", "width=\"1\"");
        assertThat(lesson.body().files()).containsExactly(picture);
        assertThat(lesson.items()).hasSize(1);
        assertThat(draft.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'source': ['def f():\\n', '  ### BEGIN SOLUTION\\n', '  secret\\n', '  ### END SOLUTION']",
                "'source': 'secret', 'metadata': {'tags': ['solution']}",
                "'source': 'secret', 'metadata': {'tags': ['remove_cell']}",
                "'source': 'secret', 'metadata': {'nbgrader': {'solution': true}}",
                "'source': 'x = secret # SOLUTION'"
            })
    void leavesOutSolutionsWithTheirOutput(String cell) {
        folder.with("a.ipynb", notebook("{'cell_type': 'code', 'outputs': [{'text': 'secret'}], " + cell + "}"));
        assertThat(Folder.shown(folder.draft().course())).doesNotContain("secret");
    }

    @Test
    void aLinkedNotebookStaysADownloadAndOneWithSolutionsIsLeftOut() {
        String text = notebook("{'cell_type': 'markdown', 'source': 'Text'}");
        folder.with("01-a.md", "[Get it](02-lab.ipynb)")
                .with("02-lab.ipynb", text)
                .with("03-b.ipynb", text);
        folder.with("04-lab-solutions.ipynb", text);

        assertThat(folder.lessons()).extracting(Lesson::slug).containsExactly("a", "b");
        assertThat(folder.draft().files()).hasSize(1);
        assertThat(folder.problems()).singleElement().asString().startsWith("WARNING 04-lab-solutions.ipynb:1");
        assertThat(folder.with("course.md", "---\nnotebooks: lessons\n---").lessons())
                .hasSize(4);
        assertThat(folder.with("course.md", "---\nnotebooks: files\n---").lessons())
                .hasSize(1);
    }

    @Test
    void readsMarkdownAsLooselyAsJupyterDoes() {
        folder.with("a.ipynb", notebook("{'cell_type': 'markdown', 'source': '<br>\\n*So* $ x^2 $ costs $5 or $10'}"));
        assertThat(folder.lessons().get(0).body().html())
                .contains("<em>So</em> <span class=\"math\">x^2</span> costs $5 or $10");
    }

    @Test
    void aFirstRawCellIsFrontMatter() {
        folder.with("a.ipynb", notebook("{'cell_type': 'raw', 'source': '---\\ndraft: true\\n---'}"));
        assertThat(folder.lessons()).singleElement().matches(Lesson::draft);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{\"worksheets\": []}",
                "{\"cells\": [",
                "{\"cells\": [1]}",
                "{\"cells\": [{\"source\": [{}]}]}"
            })
    void aDamagedOneIsAnError(String json) {
        assertThat(folder.with("a.ipynb", json).problems())
                .singleElement()
                .asString()
                .startsWith("ERROR a.ipynb:1 This");
    }

    @Test
    void thoseWithOneHeadingAreToldApartByTheirNames() {
        String same = notebook("{'cell_type': 'markdown', 'source': '# Flow'}");

        assertThat(folder.with("01_Step_1.ipynb", same)
                        .with("02_Step_2.ipynb", same)
                        .lessons())
                .extracting(Lesson::title)
                .containsExactly("Flow: Step 1", "Flow: Step 2");
    }

    private static String notebook(String... cells) {
        return ("{'cells': [\n" + String.join(",\n", cells) + "], 'nbformat': 4}").replace('\'', '"');
    }
}
