package onbai.learning.reading;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Map;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PlainTextTest {
    private static final Map<String, String> FILES = Map.of(
            "course.md", "---\ntitle: Scale [it]\nauthor: Onbai\n---\nHow to grow.\n",
            "1-basics/1-state.md", """
                    # State

                    Some *text*.

                    ::: blank
                    It is [[secret]].

                    Why: secret
                    :::

                    Front: Why?
                    Back: Because.
                    """,
            "1-basics/2-exam.md", "---\nkind: checkpoint\ngate: true\n---\n# Exam\n\n::: blank\nsecret [[x]]\n:::\n",
            "2-more/1-next.md", "# Next",
            "2-more/2-paid.md", "---\naccess: premium\n---\n# Paid");

    @Inject
    Courses courses;

    @Test
    void aLessonsMarkdownHasNoKeyAndEndsWithTheContents() {
        var course = courses.publish(FILES);
        Client visitor = Client.visitor();

        assertThat(visitor.get(course.url() + "/state.md")
                        .expect(200)
                        .body()
                        .replace(visitor.site() + course.url(), "~"))
                .isEqualTo("""
                        # State

                        By Onbai

                        Some *text*.

                        It is _____.

                        Front: Why?
                        Back: Because.

                        ---

                        ## Contents

                        Part of [Scale \\[it\\]](~.md)

                        - **Basics**
                          - [State](~/state.md) — this lesson
                          - [Exam](~/exam.md)
                        - **More**
                          - [Next](~/next.md) (after a checkpoint)
                          - [Paid](~/paid.md) (premium content)
                        """);
        assertThat(visitor.get(course.url() + "/exam.md").expect(200).body()).doesNotContain("secret");
        assertThat(visitor.get(course.url() + ".md").expect(200).body()).contains("How to grow.", "/state.md");
        visitor.get(course.url() + "/next.md").expect(303);
    }

    @Test
    void theIndexesListWhatIsPublic() {
        var course = courses.publish(FILES);

        assertThat(Client.visitor().get("/llms.txt").body()).contains(course.url() + ".md): How to grow.");
        assertThat(Client.visitor().get("/sitemap.xml").body())
                .contains(Client.visitor().site() + course.url() + "/state</loc>")
                .doesNotContain(course.url() + "/next", course.url() + "/paid");
        assertThat(Client.visitor()
                        .get(course.url() + "/state")
                        .html()
                        .select("[property=og:description]")
                        .attr("content"))
                .isEqualTo("Some text.");
    }

    @Test
    void aLessonLinksToItsTranslation() {
        var other = courses.publish(Map.of("course.md", "---\nlang: vi\n---\n", "bai.md", "# Bài"));
        var course = courses.publish(Map.of(
                "course.md",
                "---\ntranslation: " + other.slug() + "\n---\n",
                "lesson.md",
                "---\ntranslation: bai\n---\n# Lesson"));

        var link = Client.visitor().get(course.url() + "/lesson").html().select("a.translation");

        assertThat(link.text()).isEqualTo("Tiếng Việt");
        assertThat(link.attr("href")).isEqualTo(other.url() + "/bai");
    }
}
