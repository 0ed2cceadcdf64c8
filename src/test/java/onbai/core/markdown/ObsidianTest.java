package onbai.core.markdown;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObsidianTest {
    private final Folder folder;

    ObsidianTest(@TempDir Path root) {
        folder = new Folder(root).with(".obsidian/app.json", "{}");
    }

    @Test
    void linksAndEmbedsFindFilesByName() {
        folder.with("deep/Cell wall.md", "# Wall\n\nFirst\n\n## Parts\n\nSecond ^two\n\n## More\n\nThird")
                .with("img/c.png", "");
        String html = folder.lesson(
                        "[[cell wall#Parts|see]] ==now== %%secret%%\nnext\n\n![[c.png|120]]\n\n![[Cell wall#^two]]")
                .body()
                .html();

        assertThat(html)
                .contains("/cell-wall#parts\">see</a>", "<mark>now</mark>", "<br>", "width=\"120\"", "Second")
                .doesNotContain("secret", "First", "Third");
        assertThat(folder.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            Peru::Lima <!--SR:!2027-01-01,1,250--> => Peru/Lima
            - cat:::mèo => cat/mèo, mèo/cat
            Two;lines;?;Back: one => Two lines/Back: one
            a;??;b;;Text => a/b, b/a
            Text;## Why?;?;So;### Also;more => Why?/So Also more
            The ==cell== has a ==wall== => The […] has a wall/cell, The cell has a […]/wall
            """)
    void readsEachKindOfCard(String note, String cards) {
        Lesson lesson = folder.lesson("#flashcards/biology\n\n" + note.replace(';', '\n'));

        assertThat(cards(lesson)).isEqualTo(cards);
        assertThat(lesson.body().text()).isIn("", "Text");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void takesThePlugInsOwnSettings() {
        folder.with(".obsidian/plugins/obsidian-spaced-repetition/data.json", """
                {"settings": {"flashcardTags": ["#learn"], "singleLineCardSeparator": ";;", "multilineCardEndMarker": "+++"}}""");
        assertThat(cards(folder.lesson("#learn\n\na;;b\n\nc\n?\nd\n\ne\n+++\nText")))
                .isEqualTo("a/b, c/d e");
    }

    @Test
    void codeFormulasFieldsAndOwnItemsMakeNoCard() {
        Lesson lesson = folder.lesson(
                "Use std::vector or `a::b`.\n\nauthor:: Ann\n\n$A::B$\n\n::: blank\nIn [[a]] is x::Y\n:::");
        assertThat(lesson.items()).singleElement().matches(item -> item.blanks().size() == 1);
    }

    @Test
    void cardsOfOneLineKeepIdsOfTheirOwnAndAreNotStamped() throws IOException {
        String note = "#flashcards\n\nFront::b\n\nFront:::b\n";
        assertThat(folder.lesson(note).items()).extracting(Item::id).hasSize(3).doesNotHaveDuplicates();
        assertThat(new ContentFolder(folder.root(), Folder.RULES).stampIds()).isZero();
        assertThat(folder.root().resolve("a.md")).hasContent(note);
    }

    @Test
    void templatesAndDrawingsAreNoLessons() {
        folder.with(".obsidian/templates.json", "{\"folder\": \"Forms\"}").with("Forms/t.md", "---\n{{date}}: :\n---");
        folder.with("d.md", "---\nexcalidraw-plugin: parsed\n---\ndata").with("a.md", "![[d]]");

        assertThat(folder.lessons())
                .singleElement()
                .matches(lesson -> lesson.body().text().isEmpty());
        assertThat(folder.problems()).singleElement().asString().startsWith("WARNING a.md:1 `![[d]]`");
    }

    @Test
    void aCourseThatWasOnlyOpenedInObsidianCanSaySo() {
        assertThat(folder.with("course.md", "---\ndialect: none\n---")
                        .lesson("a\nb")
                        .body()
                        .html())
                .doesNotContain("<br>");
    }

    private static String cards(Lesson lesson) {
        return lesson.items().stream()
                .map(card -> card.prompt().text() + "/" + card.field("back").text())
                .collect(joining(", "));
    }
}
