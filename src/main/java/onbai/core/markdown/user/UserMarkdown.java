package onbai.core.markdown.user;

import com.google.common.base.CharMatcher;
import com.vladsch.flexmark.ast.DelimitedNodeImpl;
import com.vladsch.flexmark.ast.Emphasis;
import com.vladsch.flexmark.ast.HtmlBlock;
import com.vladsch.flexmark.ast.HtmlInline;
import com.vladsch.flexmark.ast.StrongEmphasis;
import com.vladsch.flexmark.ext.autolink.AutolinkExtension;
import com.vladsch.flexmark.ext.gfm.strikethrough.StrikethroughExtension;
import com.vladsch.flexmark.ext.tables.TablesExtension;
import com.vladsch.flexmark.html.HtmlRenderer;
import com.vladsch.flexmark.html.HtmlWriter;
import com.vladsch.flexmark.html.renderer.NodeRendererContext;
import com.vladsch.flexmark.html.renderer.NodeRenderingHandler;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.data.DataHolder;
import com.vladsch.flexmark.util.data.DataKey;
import com.vladsch.flexmark.util.data.MutableDataSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import onbai.core.markdown.page.Complexity;
import onbai.core.markdown.page.InlineSyntax;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.PastLimit;
import onbai.core.media.Recording;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;
import org.jsoup.select.Evaluator;
import org.jsoup.select.QueryParser;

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
            .set(TablesExtension.MIN_SEPARATOR_DASHES, 1)
            .set(HtmlRenderer.ESCAPE_HTML, true)
            .set(HtmlRenderer.SOFT_BREAK, "<br>")
            .toImmutable();
    private static final Parser PARSER = Parser.builder(OPTIONS)
            .customInlineParserExtensionFactory(new InlineSyntax())
            .build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder(OPTIONS)
            .nodeRendererFactory(options -> InlineSyntax::handlers)
            .nodeRendererFactory(options -> UserMarkdown::products)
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

    private static final Parser PARSER_OF_TAGS = Parser.builder(
                    OPTIONS.toMutable().set(Parser.HTML_BLOCK_PARSER, true))
            .customInlineParserExtensionFactory(new InlineSyntax())
            .build();
    private static final DataKey<InertTags> TAGS = new DataKey<>("TAGS", new InertTags(""));
    private static final HtmlRenderer RENDERER_OF_TAGS = HtmlRenderer.builder(OPTIONS)
            .nodeRendererFactory(options -> InlineSyntax::handlers)
            .nodeRendererFactory(options -> UserMarkdown::handlersOfTags)
            .build();
    private static final Safelist ALLOWED_WITH_FILES = new Safelist(ALLOWED)
            .addTags(InertTags.NAMES.toArray(String[]::new))
            .addAttributes("img", "src", "alt", "width")
            .addAttributes("audio", "src", "controls", "preload")
            .addAttributes("video", "src", "controls", "preload")
            .addAttributes("mark", "title")
            .addAttributes("ol", "type")
            .addAttributes("td", "colspan", "rowspan")
            .addAttributes("th", "colspan", "rowspan");

    // Parsing a selector takes longer than running it on a card.
    private static final Evaluator HEADINGS = QueryParser.parse("h1, h2, h3, h4, h5, h6");
    private static final Evaluator ADDRESSED = QueryParser.parse("img, a");
    private static final Evaluator ODD_CLASSES = QueryParser.parse("code[class]:not([class~=^language-[\\w+#-]+$])");

    /** The parser and the renderer call themselves once for each level that these signs can open. */
    private static final int MOST_NESTING_SIGNS = 2_000;

    /** Scripts that have no spaces between words need emphasis right after a letter. */
    private static final CharMatcher FACTOR_END = CharMatcher.inRange('0', '9')
            .or(CharMatcher.inRange('a', 'z'))
            .or(CharMatcher.inRange('A', 'Z'))
            .or(CharMatcher.inRange('α', 'ω'))
            .or(CharMatcher.anyOf(")]²³"));

    private UserMarkdown() {}

    /** Safe to print. A text that would hold the parser up is shown as it was typed. */
    public static String html(String text) {
        return clean(
                        isTractable(text) ? parse(RENDERER.render(PARSER.parse(text)), address -> "") : asTyped(text),
                        ALLOWED)
                .html();
    }

    /**
     * For a text that only its writer reads. It may also have {@link InertTags}, and show their own pictures and sounds.
     *
     * @param files gives the address on this site of what the text refers to, or empty if that is no file of theirs
     */
    public static Element withFiles(String text, UnaryOperator<String> files) {
        if (!isTractable(text)) {
            return clean(asTyped(text), ALLOWED);
        }
        var parsed = PARSER_OF_TAGS.parse(text);
        parsed.set(TAGS, new InertTags(text));
        Element shown = clean(parse(RENDERER_OF_TAGS.render(parsed), files), ALLOWED_WITH_FILES);
        shown.select(ODD_CLASSES).removeAttr("class");
        return shown;
    }

    private static Element clean(Document tree, Safelist allowed) {
        Document shown = new Cleaner(allowed).clean(tree);
        shown.outputSettings().prettyPrint(false);
        shown.getElementsByTag("table").wrap("<div class=\"table-scroll\" tabindex=\"0\"></div>");
        shown.getElementsByTag("pre").attr("tabindex", "0");
        return shown.body();
    }

    private static boolean isTractable(String text) {
        try {
            Complexity.check(Line.scan(text.lines().toList(), 1));
            return text.chars().filter(sign -> "*_~[".indexOf(sign) >= 0).count() <= MOST_NESTING_SIGNS;
        } catch (PastLimit tooMuch) {
            return false;
        }
    }

    private static Document parse(String html, UnaryOperator<String> files) {
        Document tree = Jsoup.parseBodyFragment(html);
        // The page has headings of its own.
        tree.select(HEADINGS).tagName("strong").wrap("<p></p>");
        for (Element element : tree.select(ADDRESSED)) {
            String address = element.attr(element.nameIs("img") ? "src" : "href");
            String file = files.apply(address);
            Optional<Recording> recording = Recording.at(file);
            if (recording.isPresent()) {
                element.replaceWith(new Element(recording.get().tag())
                        .attr("src", file)
                        .attr("controls", true)
                        .attr("preload", "none"));
            } else if (element.nameIs("img") && !file.isEmpty()) {
                element.attr("src", file).attr("alt", element.attr("alt"));
            } else if (element.nameIs("img")) {
                String label = element.attr("alt").isBlank() ? address : element.attr("alt");
                element.replaceWith(
                        element.closest("a") == null
                                ? new Element("a").attr("href", address).text(label)
                                : new TextNode(label));
            }
        }
        return tree;
    }

    private static Set<NodeRenderingHandler<?>> handlersOfTags() {
        NodeRenderingHandler.CustomNodeRenderer<Node> kept = (node, context, html) -> html.rawPre(
                TAGS.get(context.getDocument()).keepIn(node.getChars().toString()));
        return Set.of(
                new NodeRenderingHandler<>(HtmlInline.class, kept::render),
                new NodeRenderingHandler<>(HtmlBlock.class, kept::render));
    }

    /** As emphasis, 2*3*4 would read 234. */
    private static Set<NodeRenderingHandler<?>> products() {
        return Set.of(
                new NodeRenderingHandler<>(Emphasis.class, UserMarkdown::emphasisOrProduct),
                new NodeRenderingHandler<>(StrongEmphasis.class, UserMarkdown::emphasisOrProduct));
    }

    private static void emphasisOrProduct(DelimitedNodeImpl node, NodeRendererContext context, HtmlWriter html) {
        int start = node.getStartOffset();
        if (start > 0 && FACTOR_END.matches(node.getBaseSequence().charAt(start - 1))) {
            html.text(node.getOpeningMarker());
            context.renderChildren(node);
            html.text(node.getClosingMarker());
        } else {
            context.delegateRender();
        }
    }

    private static Document asTyped(String text) {
        Document tree = Document.createShell("");
        tree.body().appendElement("pre").text(text);
        return tree;
    }
}
