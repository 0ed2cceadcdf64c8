package onbai.core.markdown.page;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.course.Footprint;
import onbai.core.markdown.media.Players;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.PastLimit;
import onbai.core.markdown.source.Problems;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;
import org.jsoup.select.Evaluator;
import org.jsoup.select.QueryParser;

/** Renders a syntax tree and keeps only harmless HTML. Addresses are left to {@link Links}. */
final class Sanitiser {
    private static final Safelist ALLOWED = MathMl.safelist()
            .addTags(("a abbr b bdi blockquote br caption cite code dd del details dfn div dl dt em figcaption figure"
                            + " h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q rp rt ruby s samp small span"
                            + " strong sub summary sup table tbody td tfoot th thead tr u ul var wbr")
                    .split(" ", -1))
            .addAttributes(":all", Marks.CLASS, Marks.ID, Marks.OFFSET, "title", "lang", "dir")
            .addAttributes("a", "href", "id", "name")
            .addAttributes("img", "src", "alt", "width", "height")
            .addAttributes("audio", "src", "loop", "aria-label")
            .addAttributes("video", "src", "poster", "width", "loop", "muted", "aria-label")
            .addAttributes("source", "src", "type")
            .addAttributes("track", "src", "kind", "srclang", "label", "default")
            .addAttributes("code", "class")
            .addAttributes("pre", Marks.ITEM)
            .addAttributes("ol", "start", "reversed", "type")
            .addAttributes("details", "open")
            .addAttributes("td", "align", "colspan", "rowspan")
            .addAttributes("th", "align", "colspan", "rowspan", "scope");
    private static final Set<String> MISSED = Set.of("script", "style", "iframe", "object", "embed", "form", "svg");
    private static final Evaluator HIDDEN =
            QueryParser.parse("[hidden], [style~=(?i)display *: *none|visibility *: *hidden]");
    private static final Pattern LANGUAGE = Pattern.compile("language-([\\w+#-]+)");

    private static final int ELEMENT_BYTES = 150;

    private Sanitiser() {}

    /** The element that holds the result. */
    static Element clean(Parsed parsed, Problems.Report report) {
        org.jsoup.nodes.Document dirty = tree(Grammar.html(parsed.document()));
        dirty.getElementsByAttribute("src").forEach(Players::linkToHost);
        dirty.getElementsByTag("math").forEach(MathMl::tidy);
        leaveOutHidden(dirty, parsed, report);
        Set<String> removed = new HashSet<>();
        dirty.traverse((node, depth) -> {
            if (depth > CourseLimits.NESTING) {
                throw PastLimit.tooDeep(parsed.lineAt(0));
            }
            if (node instanceof Element element && element.hasAttr("id")) {
                keepAnchor(element);
            }
            if (MISSED.contains(node.normalName()) && removed.add(node.normalName())) {
                report.warning(
                        parsed.lineOf("<" + node.normalName()),
                        "`<" + node.normalName()
                                + ">` is not allowed and is left out. Use a link or an image instead.");
            }
        });
        org.jsoup.nodes.Document clean = new Cleaner(ALLOWED).clean(dirty);
        clean.outputSettings().prettyPrint(false);
        clean.body().forEach(Sanitiser::restoreMarked);
        return clean.body();
    }

    /** Counted as it is built, because HTML's parser repeats an unclosed tag in every paragraph that follows. */
    private static org.jsoup.nodes.Document tree(String html) {
        var tree = org.jsoup.nodes.Document.createShell("");
        try (var parser = new StreamParser(Parser.htmlParser()).parseFragment(html, tree.body(), "")) {
            long bytes = 0;
            for (Iterator<Element> elements = parser.iterator(); elements.hasNext(); ) {
                bytes += footprint(elements.next());
                if (bytes > CourseLimits.LESSON_SIZE) {
                    throw PastLimit.tooLarge();
                }
            }
            tree.body().appendChildren(parser.completeFragment());
            return tree;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static long footprint(Element element) {
        long bytes = ELEMENT_BYTES;
        if (element.attributesSize() > 0) {
            for (Attribute attribute : element.attributes()) {
                bytes += Footprint.of(attribute.getKey()) + attribute.getValue().length();
            }
        }
        return bytes;
    }

    /** Only links keep an id, so a heading or an empty placeholder hands its own to one. */
    private static void keepAnchor(Element element) {
        if (element.normalName().matches("h[1-6]")) {
            element.appendElement("a").id(element.id());
        } else if (element.normalName().matches("div|span") && element.childNodeSize() == 0) {
            element.tagName("a");
        }
    }

    private static void restoreMarked(Element element) {
        if (element.attributesSize() == 0) {
            return;
        }
        Matcher language = LANGUAGE.matcher(take(element, "class"));
        if (language.lookingAt()) {
            element.attr("class", "language-" + language.group(1).toLowerCase(Locale.ROOT));
        }
        // An author may name a place only as a heading could.
        String id = take(element, "id");
        String name = take(element, "name");
        String anchor = Headings.anchor(id.isEmpty() ? name : id);
        if (!anchor.isEmpty()) {
            element.id(anchor);
        }
        if (element.hasAttr(Marks.CLASS)) {
            element.attr("class", take(element, Marks.CLASS));
        }
        if (element.hasAttr(Marks.ID)) {
            element.id(take(element, Marks.ID));
        }
    }

    private static String take(Element element, String attribute) {
        String value = element.attr(attribute);
        element.removeAttr(attribute);
        return value;
    }

    /** It would come into view once its attribute was dropped, and often holds an answer. */
    private static void leaveOutHidden(Element dirty, Parsed parsed, Problems.Report report) {
        List<Element> hidden = dirty.select(HIDDEN).stream()
                .filter(element -> element.hasText()
                        || !element.getElementsByAttribute("src").isEmpty())
                .toList();
        hidden.stream()
                .findFirst()
                .ifPresent(first -> report.warning(
                        parsed.lineOf(first.hasAttr("style") ? first.attr("style") : " hidden"),
                        "HTML that is hidden is left out. To let readers open it, put it in `::: details`."));
        hidden.forEach(Element::remove);
    }
}
