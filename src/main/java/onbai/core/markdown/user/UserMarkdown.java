package onbai.core.markdown.user;

import com.vladsch.flexmark.ext.autolink.AutolinkExtension;
import com.vladsch.flexmark.ext.gfm.strikethrough.StrikethroughExtension;
import com.vladsch.flexmark.ext.tables.TablesExtension;
import com.vladsch.flexmark.html.HtmlRenderer;
import com.vladsch.flexmark.html.renderer.NodeRenderingHandler;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.data.DataHolder;
import com.vladsch.flexmark.util.data.MutableDataSet;
import java.util.List;
import java.util.Set;
import onbai.core.markdown.page.Complexity;
import onbai.core.markdown.page.InlineSyntax;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.PastLimit;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;

/** Emphasis, lists, tables, code, links and formulas. Tags are text, a picture is a link, and a diagram is code. */
public final class UserMarkdown {
    private static final DataHolder OPTIONS = new MutableDataSet()
            .set(
                    Parser.EXTENSIONS,
                    List.of(TablesExtension.create(), StrikethroughExtension.create(), AutolinkExtension.create()))
            .set(Parser.HTML_BLOCK_PARSER, false)
            // People indent a paragraph, and mean no code by it.
            .set(Parser.INDENTED_CODE_BLOCK_PARSER, false)
            .set(TablesExtension.COLUMN_SPANS, false)
            .set(HtmlRenderer.ESCAPE_HTML, true)
            .set(HtmlRenderer.SOFT_BREAK, "<br>")
            .toImmutable();
    private static final Parser PARSER = Parser.builder(OPTIONS)
            .customInlineParserExtensionFactory(new InlineSyntax())
            .build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder(OPTIONS)
            .nodeRendererFactory(options -> UserMarkdown::handlers)
            .build();
    private static final Safelist ALLOWED = new Safelist()
            .addTags("a blockquote br code del em hr li ol p pre span strong table tbody td th thead tr ul"
                    .split(" ", -1))
            .addAttributes("a", "href")
            .addProtocols("a", "href", "http", "https", "mailto")
            .addEnforcedAttribute("a", "rel", "nofollow noreferrer ugc")
            .addAttributes("code", "class")
            .addAttributes("span", "class")
            .addAttributes("ol", "start");

    /** The parser and the renderer call themselves once for each level that these signs can open. */
    private static final int MOST_NESTING_SIGNS = 2_000;

    private UserMarkdown() {}

    /** Safe to print. A text that would hold the parser up is shown as it was typed. */
    public static String html(String text) {
        Document shown = new Cleaner(ALLOWED).clean(isTractable(text) ? parse(text) : asTyped(text));
        shown.outputSettings().prettyPrint(false);
        shown.select("table").wrap("<div class=\"table-scroll\" tabindex=\"0\"></div>");
        shown.select("pre").attr("tabindex", "0");
        return shown.body().html();
    }

    private static boolean isTractable(String text) {
        try {
            Complexity.check(Line.scan(text.lines().toList(), 1));
            return text.chars().filter(sign -> "*_~[".indexOf(sign) >= 0).count() <= MOST_NESTING_SIGNS;
        } catch (PastLimit tooMuch) {
            return false;
        }
    }

    private static Document parse(String text) {
        Document tree = Jsoup.parseBodyFragment(RENDERER.render(PARSER.parse(text)));
        // The page has headings of its own.
        tree.select("h1, h2, h3, h4, h5, h6").tagName("strong").wrap("<p></p>");
        for (Element picture : tree.select("img")) {
            String address = picture.attr("src");
            picture.replaceWith(new Element("a")
                    .attr("href", address)
                    .text(picture.attr("alt").isBlank() ? address : picture.attr("alt")));
        }
        return tree;
    }

    private static Document asTyped(String text) {
        Document tree = Document.createShell("");
        tree.body().appendElement("pre").text(text);
        return tree;
    }

    private static Set<NodeRenderingHandler<?>> handlers() {
        return Set.of(
                new NodeRenderingHandler<>(InlineSyntax.Gap.class, (gap, context, html) -> html.text(gap.getChars())),
                new NodeRenderingHandler<>(
                        InlineSyntax.Formula.class,
                        (formula, context, html) -> html.attr("class", formula.isDisplay() ? "math display" : "math")
                                .withAttr()
                                .tag("span")
                                .text(formula.tex().strip())
                                .closeTag("span")));
    }
}
