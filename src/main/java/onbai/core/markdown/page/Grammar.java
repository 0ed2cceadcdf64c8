package onbai.core.markdown.page;

import com.vladsch.flexmark.ast.FencedCodeBlock;
import com.vladsch.flexmark.ast.Heading;
import com.vladsch.flexmark.ast.HtmlInline;
import com.vladsch.flexmark.ast.LinkNode;
import com.vladsch.flexmark.ast.RefNode;
import com.vladsch.flexmark.ext.autolink.AutolinkExtension;
import com.vladsch.flexmark.ext.footnotes.FootnoteExtension;
import com.vladsch.flexmark.ext.gfm.strikethrough.StrikethroughExtension;
import com.vladsch.flexmark.ext.gfm.tasklist.TaskListExtension;
import com.vladsch.flexmark.ext.tables.TablesExtension;
import com.vladsch.flexmark.html.AttributeProvider;
import com.vladsch.flexmark.html.HtmlRenderer;
import com.vladsch.flexmark.html.HtmlWriter;
import com.vladsch.flexmark.html.IndependentAttributeProviderFactory;
import com.vladsch.flexmark.html.renderer.AttributablePart;
import com.vladsch.flexmark.html.renderer.LinkResolverContext;
import com.vladsch.flexmark.html.renderer.NodeRendererContext;
import com.vladsch.flexmark.html.renderer.NodeRenderingHandler;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.ast.Document;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.data.DataHolder;
import com.vladsch.flexmark.util.data.MutableDataSet;
import com.vladsch.flexmark.util.html.MutableAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Tag;

/** The Markdown that authors write: CommonMark, GitHub's extensions, maths and notes. */
final class Grammar {
    private static final DataHolder OPTIONS = new MutableDataSet()
            .set(
                    Parser.EXTENSIONS,
                    List.of(
                            TablesExtension.create(),
                            StrikethroughExtension.create(),
                            TaskListExtension.create(),
                            FootnoteExtension.create()))
            .set(Parser.SPACE_IN_LINK_URLS, true)
            .set(Parser.ASTERISK_DELIMITER_PROCESSOR, false)
            .set(TablesExtension.COLUMN_SPANS, false)
            .set(TablesExtension.APPEND_MISSING_COLUMNS, true)
            .set(TablesExtension.DISCARD_EXTRA_COLUMNS, true)
            .set(TablesExtension.HEADER_SEPARATOR_COLUMN_MATCH, true)
            .set(TablesExtension.MIN_SEPARATOR_DASHES, 1)
            .set(TablesExtension.WITH_CAPTION, false)
            .set(TaskListExtension.ITEM_DONE_MARKER, "☑ ")
            .set(TaskListExtension.ITEM_NOT_DONE_MARKER, "☐ ")
            .set(HtmlRenderer.RECHECK_UNDEFINED_REFERENCES, true)
            .set(HtmlRenderer.GENERATE_HEADER_ID, false)
            .toImmutable();

    private static final Parser PARSER = parser().build();
    private static final Parser LINKING_PARSER =
            parser().extensions(List.of(AutolinkExtension.create())).build();

    private static final HtmlRenderer RENDERER = HtmlRenderer.builder(OPTIONS)
            .nodeRendererFactory(options -> InlineSyntax::handlers)
            .nodeRendererFactory(options -> Grammar::handlers)
            .attributeProviderFactory(new IndependentAttributeProviderFactory() {
                @Override
                public AttributeProvider apply(LinkResolverContext context) {
                    return Grammar::mark;
                }
            })
            .build();

    private static final Pattern TAG_NAME = Pattern.compile("</?([A-Za-z][A-Za-z0-9-]*)");

    private static final Pattern FENCE_TITLE = Pattern.compile("\\btitle=(?:\"([^\"]*)\"|([^\\s}]+))");

    private Grammar() {}

    /** Looking for bare addresses takes a tenth of the time, so it is done only where one can be. */
    static Document parse(String text) {
        boolean mayLink = text.contains("://") || text.contains("www.") || text.contains("@");
        return (mayLink ? LINKING_PARSER : PARSER).parse(text);
    }

    private static Parser.Builder parser() {
        return Parser.builder(OPTIONS)
                .customDelimiterProcessor(new Asterisks())
                .customBlockParserFactory(new BlockSyntax())
                .customInlineParserExtensionFactory(new InlineSyntax());
    }

    /** Not yet sanitised. */
    static String html(Document document) {
        return RENDERER.render(document);
    }

    private static Set<NodeRenderingHandler<?>> handlers() {
        return Set.of(
                new NodeRenderingHandler<>(BlockSyntax.Formula.class, (formula, context, html) -> {
                    html.tag("p");
                    InlineSyntax.math(formula.tex(), true, html);
                    html.closeTag("p").line();
                }),
                new NodeRenderingHandler<>(Notes.Note.class, Notes::render),
                new NodeRenderingHandler<>(HtmlInline.class, Grammar::inlineHtml));
    }

    /** What is no HTML tag, like the end of {@code vector<int>}, is text. */
    private static void inlineHtml(HtmlInline node, NodeRendererContext context, HtmlWriter html) {
        Matcher name = TAG_NAME.matcher(node.getChars());
        if (name.lookingAt() && isTag(name.group(1).toLowerCase(Locale.ROOT))) {
            context.delegateRender();
        } else {
            html.text(node.getChars());
        }
    }

    private static boolean isTag(String name) {
        return Tag.isKnownTag(name) || MathMl.has(name);
    }

    /** Only tags that the renderer makes come by here; an author's own HTML does not. */
    private static void mark(Node node, AttributablePart part, MutableAttributes attributes) {
        Map.of("class", Marks.CLASS, "id", Marks.ID).forEach((name, mark) -> {
            if (attributes.contains(name) && !(node instanceof FencedCodeBlock)) {
                attributes.replaceValue(mark, attributes.getValue(name));
                attributes.remove(name);
            }
        });
        if (node instanceof FencedCodeBlock fence && attributes.contains("class")) {
            // What follows the fence may be `rust,ignore`, `{ .cpp file=a }` or `py title="a.py"`.
            attributes.replaceValue(
                    "class", "language-" + fence.getInfo().toString().replaceFirst("^[{. ]+", ""));
            Matcher title = FENCE_TITLE.matcher(fence.getInfo());
            if (title.find()) {
                attributes.replaceValue("title", title.group(title.group(1) != null ? 1 : 2));
            }
        }
        if (node instanceof LinkNode || node instanceof RefNode || node instanceof Heading) {
            attributes.replaceValue(Marks.OFFSET, Integer.toString(node.getStartOffset()));
        }
    }
}
