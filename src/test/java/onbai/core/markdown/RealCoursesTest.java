package onbai.core.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import onbai.core.course.Draft;
import onbai.core.course.Problem;
import onbai.testing.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealCoursesTest {
    @Test
    void readsAPublishedArticleUnchanged(@TempDir Path root) throws IOException {
        Files.copy(Programs.corpora().resolveSibling("articles/stateless-sessions.md"), root.resolve("a.md"));
        Draft draft = new Folder(root).draft();
        assertThat(draft.course().lang()).isEqualTo("vi");
        assertThat(draft.course().items())
                .hasSize(11)
                .allMatch(item -> item.type().equals("card"));
        assertThat(draft.course().lessons().get(0).body().html()).contains("<pre class=\"mermaid\">", "<table>");
        assertThat(draft.problems())
                .noneMatch(Problem::isError)
                .extracting(Problem::line)
                .containsExactly(100, 101, 102, 103, 104);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "docusaurus-apify-python",
                "mdbook-rust-book",
                "mkdocs-cp-algorithms",
                "vietnamese-100-days-of-angular"
            })
    void readsWithoutErrors(String course) {
        Draft draft = new Folder(Programs.corpora().resolve("courses").resolve(course)).draft();
        assertThat(draft.course().lessons()).hasSizeGreaterThan(10);
        assertThat(draft.problems()).noneMatch(Problem::isError);
    }
}
