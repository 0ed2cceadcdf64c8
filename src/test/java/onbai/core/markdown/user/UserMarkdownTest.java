package onbai.core.markdown.user;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import onbai.core.cards.CardText;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserMarkdownTest {
    @Test
    void starsBetweenFactorsAreNoEmphasis() {
        assertThat(UserMarkdown.html("2*3*4 = (a+b)*c + d*e, *so* x**2 + y**2"))
                .contains("2*3*4 = (a+b)*c + d*e, <em>so</em> x**2 + y**2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Borel $\\sigma$-algebra                      | Borel σ-algebra
            $(\\Omega, \\mathcal{F}, \\mathbb{P})$       | (Ω, F, P)
            $\\frac{a+b}{2c} \\ne \\frac12$              | (a+b)/(2c) ≠ 1/2
            $\\sqrt{x+1} \\times e^{-x} \\sin{y}$        | √(x+1) × e^(-x) sin y
            $\\left\\{ x_{10} \\right\\}\\,\\ce{H2O}$    | { x_10 } H2O
            `\\sigma`                                    | \\sigma
            """)
    void aCardsLineHasSignsInPlaceOfTex(String front, String line) {
        assertThat(new CardText(front, "", 0).frontLine()).isEqualTo(line);
    }

    @Test
    void aCardsLineShowsNoTagOfATableThatItCuts() {
        String table = "<table>" + "<tr><td>One</td><td>Two</td></tr>".repeat(50) + "</table>";
        assertThat(new CardText("", table, 0).backLine()).startsWith("One Two One");
    }

    @Test
    void keepsLinesMarkupAndFormulas() {
        assertThat(UserMarkdown.html("# Proof\nLet $a_1 < b_1$,\nso **done**.\n\n$$\nx^2\n$$\n\n    Indented"))
                .contains("<p><strong>Proof</strong></p>")
                .contains("Let <span class=\"math\">a_1 &lt; b_1</span>,<br>so <strong>done</strong>.")
                .contains("<span class=\"math display\">x^2</span>")
                .contains("<p>Indented</p>");
    }

    @Test
    void showsTagsAsTextPicturesAsLinksAndDiagramsAsCode() {
        Element shown = Jsoup.parseBodyFragment(UserMarkdown.html(
                        "<script>a()</script> <!-- b -->\n\n![cat](https://example.org/c.png) [x](javascript:a())\n\n"
                                + "```mermaid\ngraph LR\n```"))
                .body();
        assertThat(shown.text()).contains("<script>a()</script> <!-- b -->");
        assertThat(shown.select("a[href]").eachAttr("href")).containsExactly("https://example.org/c.png");
        assertThat(shown.select("img, script, pre.mermaid")).isEmpty();
        assertThat(shown.select("pre > code").text()).isEqualTo("graph LR");
    }

    @Test
    void showsWhatWouldHoldTheParserUpAsTyped() {
        for (String text :
                List.of(">".repeat(20_000), "*".repeat(9_000) + "a" + "*".repeat(9_000), "[".repeat(40_000))) {
            assertThat(Jsoup.parseBodyFragment(UserMarkdown.html(text))
                            .select("pre")
                            .text())
                    .isEqualTo(text);
        }
    }

    @Test
    void makesNothingThatActsOfAnyText() {
        List<String> signs = List.of(
                "<",
                ">",
                "img src=x onerror=a",
                "\"",
                "\n",
                "\n\n",
                "```",
                "x mermaid",
                "![",
                "](",
                ")",
                "$",
                "$$",
                "*",
                "|",
                "-",
                " ",
                "javascript:",
                "https://a.b",
                "{.mermaid}",
                "&#",
                "<form>",
                "\\",
                "____",
                "[a]: ",
                "[a]");
        Random random = new Random(1);
        for (int i = 0; i < 2_000; i++) {
            String text = random.ints(25, 0, signs.size()).mapToObj(signs::get).collect(Collectors.joining());
            for (Element element :
                    Jsoup.parseBodyFragment(UserMarkdown.html(text)).select("body *")) {
                assertThat(element.tagName()).as(text).isNotIn("img", "form", "script");
                assertThat(element.attr("href")).as(text).matches("(?s)|https?:.*|mailto:.*");
                assertThat(element.className()).as(text).matches("|math|math display|table-scroll|language-\\S*");
            }
        }
    }
}
