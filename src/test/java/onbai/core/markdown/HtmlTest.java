package onbai.core.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.core.grading.PlainTex;
import onbai.core.grading.Written;
import onbai.core.markdown.page.Marks;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlTest {
    @TempDir
    Path temp;

    Folder folder;

    @BeforeEach
    void createFolder() {
        folder = new Folder(temp.resolve("c"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            <script>alert(1)</script>a                                | a
            <style>p {}</style>a                                      | a
            <form action=/x><input name=a><button>a</button></form>   | a
            <div id=main class=note style=top:0 hx-get=/x data-a=1 onclick=f()>a</div> | <div>a</div>
            <div><svg onload=f()><a href=javascript:f()>a</a></svg></div> | <div><span>a</span></div>
            [a](javascript:f())                                       | <p>a</p>
            <a href=" JaVa&#9;script:f()">a</a>                       | <p><span>a</span></p>
            ![a](data:text/html,x)                                    | <p><span class="no-image">a</span></p>
            <code class="item language-x">a</code>                    | <p><code>a</code></p>
            <a name="Item:1"></a>                                     | <p><a id="item1"></a></p>
            <img src=https://example.org/a.png onerror=f()>           | <img src="https://example.org/a.png" alt="" loading="lazy">
            $<b>$ and <kbd>K</kbd>                                    | <p><span class="math">&lt;b&gt;</span> and <kbd>K</kbd></p>
            """)
    void keepsOnlyHarmlessHtml(String markdown, String html) {
        assertThat(folder.lesson(markdown).body().html()).isEqualTo(html);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            $\\phi(p^k) = p^{k-1}$ for a prime $p$                ¦ φ(p^k) = p^(k-1) for a prime p
            $\\operatorname{lcm}(a,b) \\cdot 3^{13} \\bmod 10$    ¦ lcm(a,b) · 3^13 mod 10
            From $5 to $10                                        ¦ From $5 to $10
            """)
    void aTitleSpellsItsFormulasWithoutTex(String markdown, String plain) {
        Lesson lesson = folder.lesson("# %1$s\n\n::: code\n%1$s\n:::\n".formatted(markdown));

        assertThat(lesson.title()).isEqualTo(plain);
        assertThat(Written.title(lesson.items().get(0))).isEqualTo(plain);
        assertThat(PlainTex.inTyped(markdown)).isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<!--onbai:item 0-->",
                "`<!--onbai:blank 0-->`",
                "`<!--onb`<!-- -->`ai:item 0-->`",
                "<div title='<!--onbai:item 0-->'>a</div>",
                "\\<!--onb<!-- -->ai:item 0-->",
                "<div title='\n\n## a\n\n$b$ <i title='c'>"
            })
    void slotsCannotBeForged(String markdown) {
        Prose body = folder.lesson(markdown).body();
        assertThat(body.html() + body.markdown()).doesNotContain("<!--onbai:", Marks.SECRET);
    }

    @Test
    void thePageHasTheOnlyTopHeading() {
        Lesson lesson = folder.lesson("Title\n=====\n# Part\n## Title");
        assertThat(lesson.title()).isEqualTo("Title");
        assertThat(lesson.body().html()).isEqualTo("<h2 id=\"part\">Part</h2>\n<h3 id=\"title-1\">Title</h3>");
        assertThat(lesson.body().markdown()).isEqualTo("# Part\n## Title");
    }

    @Test
    void findsFilesHoweverTheirNamesAreSpelt() {
        folder.with(Normalizer.normalize("ảnh/sơ đồ.png", Normalizer.Form.NFD), "1");
        String hash = Hashing.sha256().hashString("1", UTF_8).toString();
        Prose body = folder.lesson("![](ảnh/sơ%20đồ.png) ![](<./ảnh/sơ đồ.png>) <img src='/ảnh/sơ đồ.png?raw=1'>")
                .body();
        assertThat(Jsoup.parse(body.html()).select("img").eachAttr("src"))
                .hasSize(3)
                .containsOnly("/files/c/" + hash + "/s%C6%A1%20%C4%91%E1%BB%93.png");
        assertThat(body.files()).containsExactly(hash);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../out.png",
                "%2e%2e/out.png",
                "/../out.png",
                "link.png",
                ".env",
                "a.md",
                "exercises/x/y.png",
                "none.png"
            })
    void servesNothingButTheCoursesOwnFiles(String address) throws IOException {
        folder.with(".env", "1").with("exercises/x/y.png", "1").with("a.md", "\n![a](" + address + ")");
        Files.createSymbolicLink(folder.root().resolve("link.png"), Files.writeString(temp.resolve("out.png"), "1"));
        assertThat(folder.draft().files()).isEmpty();
        assertThat(folder.problems()).singleElement().asString().startsWith("WARNING a.md:2 The image");
    }

    @Test
    void warnsOfDeadLinksAndAnchors() {
        folder.with("b.md", "## Here").with("a.md", "[a](b.md#here)\n[b](b.md#gone)\n[c](c.md)");
        assertThat(folder.problems())
                .containsExactly(
                        "WARNING a.md:2 b.md has no heading #gone. Correct the link.",
                        "WARNING a.md:3 The link \"c.md\" leads to no lesson or file of this course. Correct the path, or add the file.");
    }

    @Test
    void halfACharacterInAnAddressBreaksNothing() {
        assertThat(folder.with("f.txt", "1")
                        .lesson("[a](f.txt#&#xD800;)")
                        .body()
                        .html())
                .contains("/f.txt#");
    }

    @Test
    void refusesAnEndlessBareAddress() {
        assertThat(folder.with("a.md", "www.".repeat(30_000)).problems())
                .singleElement()
                .asString()
                .startsWith("ERROR a.md:1 This paragraph or table is too long");
    }

    @Test
    void aLessonBehindAGateIsNotIncluded() {
        folder.with("b.md", "---\nkind: checkpoint\ngate: true\n---\nText")
                .with("c.md", "Locked")
                .with("d.md", "---\nkind: cheatsheet\n---\nOpen");
        assertThat(folder.lesson("{{#include c.md}}\n\n{{#include d.md}}")
                        .body()
                        .text())
                .contains("Open")
                .doesNotContain("Locked");
    }
}
