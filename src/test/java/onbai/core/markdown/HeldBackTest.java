package onbai.core.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import onbai.core.course.Draft;
import onbai.core.course.Lesson;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What another tool would keep from readers, or fold, is not in view here. A tilde stands for a line break. */
class HeldBackTest {
    private static final InstantSource NOON = InstantSource.fixed(Instant.parse("2030-06-01T12:00:00Z"));

    private final Folder folder;

    HeldBackTest(@TempDir Path root) {
        folder = new Folder(root);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ---~publishDate: 2030-06-02~---                  | true  | until a publish after its `publishdate`
            +++~publishDate = 2030-06-01T08:00:00.5-05:00~+++ | true  | until a publish after
            ---~pubdate: 2030-06-01 13:00:00 +0200~---       | false |
            ---~date: 2 Jun 2030~---                         | true  | after its `date`
            ---~date: 2031-01-01~publishDate: 2030-01-01~--- | false |
            ---~date: soon~---                               | false |
            ---~publishDate: soon~---                        | true  | is not a date
            ---~expiryDate: 2030-06-01~---                   | true  | has passed
            ---~expiryDate: 2030-07-01~---                   | false | stays on the site
            ---~cascade:~  publishDate: 2031-01-01~---       | true  | until a publish after
            ---~cascade:~  - draft: True~---                 | true  |
            ---~headless: true~---                           | true  |
            ---~build: {render: link}~---                    | true  |
            ---~published: no~---                            | true  |
            ---~share: false~---                             | true  |
            { "title": "A", "draft": true }                  | true  |
            """)
    void aSectionOfHugoHoldsBackItsPages(String front, boolean isDraft, String warning) {
        folder.with("hugo.toml", "")
                .with("content/a/_index.md", front.replace('~', '\n'))
                .with("content/a/page.md", "Text");
        Draft draft = atNoon();

        assertThat(draft.course().lessons()).extracting(Lesson::draft).containsExactly(isDraft, isDraft);
        if (warning == null) {
            assertThat(draft.problems()).isEmpty();
        } else {
            assertThat(draft.problems()).singleElement().asString().contains(warning);
        }
    }

    @Test
    void datesCountWithoutHugosSettingsAndYieldToThem() {
        folder.with("content/a.md", "---\npublishDate: 2031-01-01\n---");
        assertThat(atNoon().course().lessons()).singleElement().matches(Lesson::draft);

        folder.with("hugo.toml", "buildFuture = true");
        assertThat(atNoon().course().lessons()).singleElement().matches(lesson -> !lesson.draft());
    }

    @Test
    void aDigitalGardenShowsOnlyWhatIsMarked() {
        folder.with("a.md", "---\ndg-publish: true\n---").with("diary.md", "Text");

        assertThat(folder.lessons()).extracting(Lesson::draft).containsExactly(false, true);
        assertThat(folder.problems()).singleElement().asString().startsWith("WARNING diary.md:1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "````{exercise}~```{instructor-note}~secret~````",
                "::::{tabs}~:::{instructor-note}~secret~::::",
                "```{code-cell}~:tags: [solution]~secret~```",
                "```{code-cell}~### BEGIN SOLUTION~secret~### END SOLUTION~```",
                "<div hidden>secret</div>",
                "<p style=\"color: red; Display : none\">secret</p>"
            })
    void isLeftOutWithAWarning(String markdown) {
        Lesson lesson = folder.lesson(markdown.replace('~', '\n') + "\n\nAfter");

        assertThat(lesson.body().html()).doesNotContain("secret").endsWith("<p>After</p>");
        assertThat(folder.problems()).anyMatch(problem -> problem.contains("left out"));
        assertThat(folder.problems()).noneMatch(problem -> problem.contains("never closed"));
    }

    @Test
    void aRemovedCellOfMystEndsAtTheNextCell() {
        folder.with("course.md", "---\ndialect: myst\n---");
        String cell = "+++ {\"tags\": [\"remove-cell\"]}\n\nsecret\n\n";

        assertThat(folder.lesson(cell + "+++\n\nOne\n\n" + cell + "```{code-cell}\ntwo\n```")
                        .body()
                        .text())
                .isEqualTo("One two");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "> Quote~> > [!question]- Why?~> > secret",
                "- > [!question]- Why?~  > secret",
                "```ad-question~title: Why?~collapse: closed~secret~```",
                "::::{tabs}~:::{solution}~secret~::::",
                "``````{solution}~`````{tabs}~````{group-tab} C~secret~````~``````"
            })
    void isFolded(String markdown) {
        assertFolded(folder.lesson(markdown.replace('~', '\n') + "\n\nAfter"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'tags': ['Solution']   | secret
            'tags': ['instructor'] | secret
            'nbsphinx': 'hidden'   | secret
            'x': 1                 | `# to_remove solution\\nsecret`
            'x': 1                 | `#| include: false\\nsecret`
            'x': 1                 | `#| echo: false\\nsecret`
            """)
    void aNotebooksCellIsLeftOut(String metadata, String code) {
        assertThat(notebook(metadata, code).body().text()).isEqualTo("After");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'cellView': 'form'", "'solution2': 'hidden'"})
    void aNotebooksCellIsFolded(String metadata) {
        assertFolded(notebook(metadata, "secret"));
    }

    @Test
    void aHeadingInADeckMayBeACard() {
        Lesson lesson = folder.lesson("#flashcards\n\n## Capital of Peru::Lima");

        assertThat(lesson.items()).hasSize(1);
        assertThat(lesson.body().html() + lesson.outline()).doesNotContain("Lima");
    }

    private Draft atNoon() {
        return new ContentFolder(folder.root(), Folder.RULES, NOON).read().get(0);
    }

    private Lesson notebook(String metadata, String code) {
        String json = "{'cells': [{'cell_type': 'code', 'metadata': {%s}, 'source': '%s'},".formatted(metadata, code)
                + " {'cell_type': 'markdown', 'source': 'After'}]}";
        return folder.with("a.ipynb", json.replace('\'', '"')).lessons().get(0);
    }

    private void assertFolded(Lesson lesson) {
        var page = Jsoup.parse(lesson.body().html());

        assertThat(page.select("details:not([open])").remove().text()).contains("secret");
        assertThat(page.text()).doesNotContain("secret", "[!").endsWith("After");
        assertThat(folder.problems()).isEmpty();
    }
}
