package onbai.core.markdown.page;

import com.vladsch.flexmark.util.ast.Document;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import onbai.core.course.Prose;
import onbai.core.markdown.media.Players;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Problems;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;

/** Turns the text of one file, and then of its items, into sanitised fragments. */
final class ProseReader {
    /** Where a backslash keeps one line, such as "1990." or "> 5 ms", from being read as a list, quote or heading. */
    private static final Pattern BLOCK_MARKER =
            Pattern.compile("^(?:[0-9]{1,9}(?=[.)](?:\\s|$))|(?=>|(?:[-+*]|#{1,6})(?:\\s|$)))");

    /** A sentence without markup, as most questions and answers are. */
    private static final Pattern PLAIN =
            Pattern.compile("(?i)(?!.*(?:  |://|www\\.|" + Marks.SECRET + "))\\p{L}[\\p{L}\\p{N} ,.;:?!'\"()%/+=-]*");

    private final Problems.Report report;
    private final Links links;
    private final Set<String> itemTypes;
    private final String lang;
    private @Nullable Document lesson;

    ProseReader(Links links, Set<String> itemTypes, String lang, Problems.Report report) {
        this.report = report;
        this.links = links;
        this.itemTypes = itemTypes;
        this.lang = lang;
    }

    /** Comes first, as items may use the lesson's link definitions. */
    Fragment lesson(List<Line> lines) {
        Parsed parsed = new Parsed(lines, null);
        lesson = parsed.document();
        return fragment(parsed, false);
    }

    Prose block(List<Line> lines) {
        return part(lines, false);
    }

    /** For lines that are no Markdown. */
    static Prose verbatim(List<Line> lines) {
        String text = Line.join(Line.trim(lines));
        return new Prose(text, Entities.escape(text), text, List.of());
    }

    /** Markdown that is shown in this lesson but written elsewhere. */
    Prose otherFile(String file, String text) {
        List<String> lines = Normalizer.normalize(text, Normalizer.Form.NFC)
                .lines()
                .limit(CourseLimits.MARKDOWN_LINES + 1)
                .toList();
        if (text.length() > CourseLimits.MARKDOWN_BYTES || lines.size() > CourseLimits.MARKDOWN_LINES) {
            report.sibling(file)
                    .error(
                            1,
                            "A Markdown file may hold %d MB and %d lines. Shorten it."
                                    .formatted(
                                            CourseLimits.MARKDOWN_BYTES / CourseLimits.MEGABYTE,
                                            CourseLimits.MARKDOWN_LINES));
            return Prose.EMPTY;
        }
        List<Line> whole = Line.trim(Line.scan(lines, 1));
        return whole.isEmpty()
                ? Prose.EMPTY
                : new ProseReader(links, itemTypes, lang, report.sibling(file)).parse(whole, false);
    }

    /** A single paragraph comes without its {@code <p>}. */
    Prose inline(List<Line> lines) {
        return part(lines, true);
    }

    private Prose part(List<Line> untrimmed, boolean inline) {
        List<Line> lines = Line.trim(untrimmed);
        if (lines.isEmpty()) {
            return Prose.EMPTY;
        }
        if (lines.size() == 1) {
            String text = lines.get(0).text().strip();
            if (PLAIN.matcher(text).matches()) {
                // Setting up the parser and the sanitiser costs far more than one sentence does.
                return new Prose(text, inline ? text : "<p>" + text + "</p>", text, List.of());
            }
            lines = List.of(lines.get(0).with(BLOCK_MARKER.matcher(text).replaceFirst("$0\\\\")));
        }
        return parse(lines, inline);
    }

    private Prose parse(List<Line> lines, boolean inline) {
        Fragment fragment = fragment(new Parsed(lines, lesson), true);
        Element root = fragment.root();
        // An item is shown on other pages and beside other items, where ids would clash and anchors lead nowhere.
        for (Element element : root.getAllElements()) {
            element.removeAttr("id");
            if (element.hasClass("footnote-ref")) {
                element.unwrap();
            } else if (element.hasClass("footnote-backref")) {
                element.remove();
            }
        }
        Headings.demote(root);
        if (inline && root.childrenSize() == 1 && root.child(0).nameIs("p")) {
            root.child(0).unwrap();
        }
        return fragment.prose();
    }

    private Fragment fragment(Parsed parsed, boolean travels) {
        Strays.report(parsed, itemTypes, report);
        Strays.reportDrawings(parsed, report);
        Notes.arrange(parsed, lang, report);
        Element root = Sanitiser.clean(parsed, report);
        Players.make(root, parsed.text(), Marks.SECRET, (address, why) -> report.warning(parsed.lineOf(address), why));
        Links.Resolved resolved = links.resolve(root, parsed, travels, report);
        Players.finish(root, travels);
        Layout.apply(root);
        return new Fragment(root, new MarkdownForm(parsed, resolved.rewrites()), List.copyOf(resolved.files()));
    }
}
