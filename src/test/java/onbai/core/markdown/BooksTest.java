package onbai.core.markdown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import onbai.core.course.Course;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BooksTest {
    Folder folder;

    @BeforeEach
    void createFolder(@TempDir Path temp) {
        folder = new Folder(temp.resolve("book"));
    }

    @Test
    void followsAnMdBooksSummary() {
        folder.with(
                        "book.toml",
                        "\uFEFF[book]\r\ntitle = \"Birds\"\r\nauthors = [\"An\", \"Bo\"]\r\nsrc = \"text\"\r\n")
                .with("README.md", "Outside")
                .with("text/z.md", "## Before\n### Part")
                .with("text/owls/index.md", "[up](../z.html#before)")
                .with("text/owls/barn owl.md", "# The barn owl")
                .with("text/a.md", "")
                .with("text/notes.md", "")
                .with("text/SUMMARY.md", """
                        # TableOfContents
                        [Before](z.md)
                        # Night
                        - [Owls](./owls/index.md)
                          - [Barn](owls/barn%20owl.md)
                          - [To be written]()
                        - [Gone](gone.md)

                        [`After<T>`](a.md)
                        """);
        Course course = folder.draft().course();
        assertThat(course).extracting(Course::title, Course::author).containsExactly("Birds", "An, Bo");
        assertThat(course.lessons())
                .extracting(Lesson::slug, Lesson::title, Lesson::modules)
                .containsExactly(
                        tuple("z", "Before", List.of()),
                        tuple("owls", "Owls", List.of("Night", "Owls")),
                        tuple("barn-owl", "The barn owl", List.of("Night", "Owls")),
                        tuple("a", "After<T>", List.of()));
        assertThat(course.lessons().get(0).body().html()).isEqualTo("<a id=\"before\"></a><h2 id=\"part\">Part</h2>");
        assertThat(folder.problems())
                .containsExactly(
                        "WARNING text/notes.md:1 This is left out, as text/SUMMARY.md does not list it. Add it there.",
                        "WARNING text/SUMMARY.md:7 text/gone.md does not exist. Correct the path, or add the file.");
    }

    @Test
    void aFolderAroundEveryLessonIsTheCourse() {
        Course course = folder.with("in/index.md", "# Birds")
                .with("in/m/a.md", "")
                .draft()
                .course();
        assertThat(course.title()).isEqualTo("Birds");
        assertThat(course.lessons()).extracting(Lesson::modules).containsExactly(List.of(), List.of("M"));
    }

    @Test
    void followsTheNavOfMkDocs() {
        Stream.of("index", "b", "deep/c", "a").forEach(name -> folder.with("docs/" + name + ".md", "[b](/b/)"));
        folder.with("mkdocs.yml", """
                site_name: Birds
                theme: {language: vi}
                extra: [!!python/name:material.emoji.to_svg , !ENV [CI, false]]
                nav:
                  - index.md
                  - Night:
                      - Owls: deep/c.md
                      - b.md
                  - Elsewhere: https://example.org/x.md
                """);
        assertThat(folder.draft().course().lang()).isEqualTo("vi");
        assertThat(folder.lessons())
                .extracting(Lesson::slug, Lesson::title, Lesson::modules)
                .containsExactly(
                        tuple("book", "Book", List.of()),
                        tuple("c", "Owls", List.of("Night")),
                        tuple("b", "B", List.of("Night")),
                        tuple("a", "A", List.of()));
        assertThat(folder.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"book.toml, '[book]\ntitle = oops', TOML", "mkdocs.yml, 'site_name: a\nnav: a: b', YAML"})
    void namesTheLineOfABrokenConfiguration(String file, String text, String format) {
        assertThat(folder.with(file, text).problems())
                .anyMatch(problem -> problem.startsWith("ERROR " + file + ":2 This is not valid " + format));
    }

    @ParameterizedTest
    @CsvSource({"'', a b c d", ":2, ''", ":3, b", ":3:, b c d", "::3, a b", ":3:4, b c", ":core, b c"})
    void includesPartOfAFile(String part, String words) {
        folder.with("x.txt", "a\r\n// ANCHOR: core\r\nb\r\nc\r\n// ANCHOR_END: core\r\nd\r\n");
        assertThat(folder.lesson("```\n{{#include x.txt" + part + "}}\n```")
                        .body()
                        .text())
                .isEqualTo(words.replace(' ', '\n'));
        assertThat(folder.draft().files()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"none.md", "../out.txt", ".env", "exercises/x/a.txt", "quiz.md", "paid.md", "x.txt:none"})
    void showsAGapForWhatItMayNotInclude(String path) {
        folder.with(".env", "secret")
                .with("../out.txt", "secret")
                .with("exercises/x/a.txt", "secret")
                .with("x.txt", "secret")
                .with("quiz.md", "::: blank\n[[secret]]\n:::")
                .with("paid.md", "---\naccess: premium\n---\nsecret");
        assertThat(folder.lesson("```\n{{#include " + path + "}}\n```").body().html())
                .startsWith("<p><mark>Missing file")
                .doesNotContain("secret");
        assertThat(folder.problems()).singleElement().asString().startsWith("WARNING a.md:2 The include");
    }

    @Test
    void stopsIncludesThatNeverEnd() {
        assertThat(folder.with("a.md", "{{#include a.md}}").problems())
                .singleElement()
                .asString()
                .contains("itself");
        for (int i = 0; i < 7; i++) {
            folder.with("_" + i + ".md", ("{{#include _" + (i + 1) + ".md}}\n").repeat(10));
        }
        assertThat(folder.with("_7.md", "a").with("a.md", "{{#include _0.md}}").problems())
                .singleElement()
                .asString()
                .startsWith("ERROR a.md:1 A lesson may have 1000 includes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            !!! tip "A *b*";    c;d                | <div class="note note-tip"><p class="note-title">A <em>b</em></p><p>c</p></div><p>d</p>
            ??? lemma;    === "X";        c        | <details class="details"><summary>Lemma</summary><details open class="tab"><summary>X</summary><p>c</p></details></details>
            <Tabs>;  <TabItem label="X">;    c;  </TabItem>;</Tabs> | <details open class="tab"><summary>X</summary><p>c</p></details>
            import FAQ from './_p.mdx';;<FAQ />    | <p>Part</p>
            <Listing number="1" caption="C">;;a;;</Listing> | <p>a</p><p><small>Listing 1: C</small></p>
            ## A b ## { #c data-x="y" }            | <h2 id="c">A b <a id="a-b"></a></h2>
            ## The set {1, 2}                      | <h2 id="the-set-1-2">The set {1, 2}</h2>
            <div id="x"></div>;## A                | <a id="x"></a><h2 id="a">A</h2>
            ```{ .cpp file=a };b;```               | <pre tabindex="0"><code class="language-cpp">b</code></pre>
            ```rust,ignore;# use a;#[b];```        | <pre tabindex="0"><code class="language-rust">#[b]</code></pre>
            ```py title="a b";c;```                | <p class="code-title">a b</p><pre tabindex="0"><code class="language-py">c</code></pre>
            \\[ a^2 \\];;\\(b_1\\) \\(c\\)         | <p><span class="math display">a^2</span></p><p><span class="math">b_1</span> (c)</p>
            <div>$a$, $5 or $6</div>               | <div><span class="math">a</span>, $5 or $6</div>
            {{#quiz q.toml}}                       | <p><mark>Not available here: quiz <code>q.toml</code></mark></p>
            {{#each a}} `{{#include b}}` {% raw %} | <p>{{#each a}} <code>{{#include b}}</code> {% raw %}</p>
            """)
    void readsOtherGeneratorsSyntax(String lines, String html) {
        folder.with("_p.mdx", "---\ntitle: P\n---\nPart");
        assertThat(folder.lesson(lines.replace(';', '\n')).body().html().replace("\n", ""))
                .isEqualTo(html);
    }

    @Test
    void readsATableAsGitHubDoes() {
        assertThat(folder.lesson("Text\n| a |\n|---|\n| `b \\| c` |").body().html())
                .contains("<td><code>b | c</code></td>");
    }

    @Test
    void givesTheMarkdownFormTheSitesAddresses() {
        folder.with("b.md", "## X").with("i.svg", "<svg viewBox='0 0 40 10'/>");
        Prose body = folder.lesson("""
                [a](b.md#x "T") [b][r] [r] [dead](no.md) ![i](i.svg) <img src=i.svg width=20> <!-- key --> `[c](b.md)`

                [r]: b.html
                """).body();
        String image = "/files/book/" + body.files().get(0) + "/i.svg";
        assertThat(body.markdown())
                .isEqualTo("[a](/courses/book/b#x \"T\") [b](/courses/book/b) [r](/courses/book/b) dead ![i](" + image
                        + ") <img src=\"" + image + "\" width=20>  `[c](b.md)`");
        assertThat(body.html()).contains("width=\"40\" height=\"10\"", "width=\"20\" height=\"5\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "gif"})
    void statesThePictureSize(String format) throws IOException {
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(30, 20, BufferedImage.TYPE_INT_RGB), format, bytes);
        assertThat(folder.with("i." + format, bytes.toByteArray())
                        .lesson("![](i." + format + ")")
                        .body()
                        .html())
                .contains("width=\"30\" height=\"20\"");
    }
}
