package onbai.core.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What authors write in any tool, and what holds for every dialect. */
class CommonSyntaxTest {
    private final Folder folder;

    CommonSyntaxTest(@TempDir Path root) {
        folder = new Folder(root);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            CO$_2$ and A$_{in}$ => CO<span class="math">_2</span> and A<span class="math">_{in}</span>
            Pay $3 ($x$) => Pay $3 (<span class="math">x</span>)
            US$5 or CA$10, a$b$ => US$5 or CA$10, a$b$
            **注意：**这是**「重点」**内容 => <strong>注意：</strong>这是<strong>「重点」</strong>内容
            a**.b**c 和 2 * 3 * 4 => a**.b**c 和 2 * 3 * 4
            So <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> => <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>
            <math><semantics><mi>x</mi><annotation>tex</annotation></semantics></math> => <math><mrow><mi>x</mi></mrow></math>
            <math><mfenced><mi>x</mi><mi>y</mi></mfenced></math> => <mo>(</mo><mi>x</mi><mo>,</mo><mi>y</mi><mo>)</mo>
            <math href="/a" onclick="f()"><mtext><b>x</b><img src="y"></mtext></math> => <math><mtext>x</mtext></math>
            Use std::vector, a==b==c and 100%% sure => Use std::vector, a==b==c and 100%% sure
            """)
    void showsWhatWasMeant(String markdown, String html) {
        assertThat(folder.lesson(markdown).body().html()).contains(html);
        assertThat(folder.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            flowchart LR; Solid --> Liquid --> Gas => true
            graph RL; A[Ice, cold] -->|melts| B((Water)); B -.-> C => true
            flowchart TD; A --> B => false
            flowchart LR; A --> B; A --> C => false
            flowchart LR; A --> B & C => false
            flowchart LR; A --> B --> A => false
            flowchart LR; subgraph S; A --> B; end => false
            """)
    void onlyASidewaysChainGetsALowBox(String source, boolean low) {
        String html = folder.lesson("```mermaid\n" + source.replace("; ", "\n") + "\n```")
                .body()
                .html();
        assertThat(Jsoup.parse(html).expectFirst("pre.mermaid").hasClass("one-row"))
                .isEqualTo(low);
    }

    @Test
    void fencesLoseTheirDollarsAndTheirTerminalColours() {
        assertThat(folder.lesson("```math\n$$a$$\n$$b$$\n```\n```ansi\n\u001b[1mbold\n```")
                        .body()
                        .html())
                .contains("display\">a</span><span class=\"math display\">b<", "<code>bold");
    }

    @Test
    void onePageMayMixDialectsAndShowsNoKey() throws IOException {
        Lesson lesson = folder.lesson(Resources.toString(Resources.getResource("markdown/other-dialects.md"), UTF_8));

        assertThat(lesson.body().html())
                .contains("<img src=\"https://example.org/cell.png\"", "<figcaption>", "<summary>What is 6 times 7?")
                .doesNotContain(" open", "Lima", "Yes");
        assertThat(lesson.items()).extracting(Item::type).containsExactly("choice", "card");
        assertThat(folder.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{% highlight ruby %}",
                ".. note:: Text",
                "/// tip",
                "{{< gist a 1 >}}",
                "```{quizdown}\n- [x] secret\n```",
                "See {ref}`x` and {acronym}`y`",
                "<Quiz />",
                "Try <Demo a=\"1\" /> now",
                "{{#playpen a.rs}}",
                "Capital of Peru::Lima",
                "#flashcards\n\n```dataview\nlist\n```",
                "#flashcards\n\nWhy? #card\nBecause",
                "::: columns\nText\n:::"
            })
    void whatIsNotUnderstoodGetsAWarning(String markdown) {
        assertThat(folder.lesson(markdown).body().html()).doesNotContain("secret");
        assertThat(folder.problems()).isNotEmpty().allMatch(problem -> problem.startsWith("WARNING a.md:"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "+++\ndraft = true\n+++", "\uFEFF+++\r\n# Note\r\nDraft = true\r\n[params]\r\na = 1\r\n+++",
                        "{\n\t\"draft\": true\n}",
                "---\npublished: false\n---", "---\npublish: false\n---", "---\nunlisted: true\n---"
            })
    void everyToolsDraftIsOneAndCannotBeIncluded(String front) {
        folder.with("a.md", front + "\nsecret").with("_c.md", front + "\nsecret");
        folder.with("b.md", "{{#include a.md}}\n\n![[a]]\n\n{{#include _c.md}}");

        assertThat(folder.lessons()).extracting(Lesson::draft).containsExactly(true, false);
        assertThat(folder.lessons().get(1).body().toString()).doesNotContain("secret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"+++\ndraft = true\n", "+++\ndraft = true\ntitle = a b\n+++", "{\n\"draft\": true,\n"})
    void frontMatterThatCannotBeReadBlocksPublishing(String front) {
        assertThat(folder.with("a.md", front + "\nText").draft().hasErrors()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "::: solution\n42\n:::",
                "!!! answer\n    42",
                "> [!solution]\n> 42",
                ":::{solution} one\n42\n:::",
                "{{% solution %}}\n42\n{{% /solution %}}"
            })
    void aSolutionIsFolded(String markdown) {
        assertThat(Jsoup.parse(folder.lesson(markdown).body().html())
                        .select("details:not([open]) p")
                        .text())
                .isEqualTo("42");
    }

    @ParameterizedTest
    @CsvSource({
        "هذا درس في الشبكات,ar",
        "זהו שיעור ברשתות,he",
        "این یک درس شبکه است,fa",
        "یہ ایک سبق ہے,ur",
        "The word for a book is كتاب,en"
    })
    void aScriptThatRunsFromTheRightTellsTheLanguage(String text, String lang) {
        assertThat(folder.with("a.md", text).draft().course().lang()).isEqualTo(lang);
    }

    @Test
    void anyMixOfDialectsIsReadWithoutFailing() {
        List<String> pieces = List.of(
                ("```{figure} a.png¦```{list-table}¦````{exercise}¦:::{note}¦:label: x¦---¦```¦````¦:::¦* - a¦  - b¦(x)=¦"
                                + "{ref}`x`¦$$¦$$ (x)¦> [!faq]- Why¦> a¦> > [!tip]¦![[a]]¦![[b#^x]]¦[[b#H|c]]¦a::b¦a:::b¦?¦??¦# H¦==a== ^x¦%%¦#flashcards¦"
                                + "::: code-group¦<<< ./b.md#x¦<!--@include: ./b.md{1,2}-->¦## H <Badge text=\"a\" />¦{{< tabs >}}¦{{< /tabs >}}¦"
                                + "{{% notice %}}¦{{% /notice %}}¦{{< figure¦>}}¦<quiz>¦</quiz>¦- [x] a¦+++¦<math><mfenced>¦    code¦¦¦¦")
                        .split("¦", -1));
        var random = new Random(23);
        for (int round = 0; round < 400; round++) {
            String text = random.ints(1 + random.nextInt(12), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(joining("\n"));
            folder.with(
                    "course.md",
                    "---\ndialect: "
                            + List.of("myst", "obsidian", "vitepress", "hugo").get(round % 4) + "\n---");
            folder.with("a.md", text).with("b.md", "# H\n\nText ^x");
            assertThatCode(() -> assertThat(folder.draft().course().items())
                            .extracting(Item::id)
                            .doesNotHaveDuplicates())
                    .as(text)
                    .doesNotThrowAnyException();
        }
    }
}
