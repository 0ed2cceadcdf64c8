package onbai.authoring.exchange.folder;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.Html;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Turns HTML into Markdown's paragraphs, lists, quotes, tables and code. */
final class Blocks {
    private static final Set<String> BLOCKS =
            Set.of(("address article aside blockquote center dd details div dl dt figcaption figure"
                            + " footer h1 h2 h3 h4 h5 h6 header hr li main ol p pre section summary table ul")
                    .split(" ", -1));

    private static final Pattern LANGUAGE = Pattern.compile("language-([\\w+#-]++)");
    private static final Pattern SPACES =
            Pattern.compile(" {2,}|(?<![\\u00a0 ])\\u00a0(?!\\u00a0)| \\u00a0(?!\\u00a0)");
    private static final String RULE = "***";

    private final Attachments attachments;
    private final Inlines line;
    private final List<String> blocks = new ArrayList<>();

    private Blocks(Attachments attachments) {
        this.attachments = attachments;
        line = new Inlines(attachments);
    }

    static String of(String html, Attachments attachments, Consumer<String> warn) {
        var blocks = new Blocks(attachments);
        if (Html.isBare(html) && html.indexOf('\\') < 0) {
            blocks.line.add(new TextNode(html));
            return blocks.finish();
        }
        // A part of one line is read as a sentence, in which the mark of a list or a quote would show.
        return blocks.inside(VisibleHtml.of(html, warn)).replaceFirst("^[->] (?=.*\\z)", "");
    }

    private String inside(Element parent) {
        var inner = new Blocks(attachments);
        parent.childNodes().forEach(inner::add);
        return inner.finish();
    }

    private String finish() {
        endParagraph();
        while (!blocks.isEmpty() && blocks.get(blocks.size() - 1).equals(RULE)) {
            blocks.remove(blocks.size() - 1);
        }
        return blocks.stream().dropWhile(RULE::equals).collect(joining("\n\n"));
    }

    private void add(Node node) {
        if (!(node instanceof Element element)
                || element.stream().noneMatch(inner -> BLOCKS.contains(inner.normalName()))) {
            line.add(node);
            return;
        }
        endParagraph();
        String block = switch (element.normalName()) {
            case "hr" -> RULE;
            case "pre" -> code(element);
            case "ul" -> list(element);
            case "ol" -> element.attr("type").matches("[aAiI]") ? letteredList(element) : list(element);
            case "table" -> table(element);
            case "blockquote" ->
                inside(element).lines().map(text -> "> " + text).collect(joining("\n"));
            case "details", "summary" -> tagged(element.normalName(), inside(element));
            case "h1", "h2", "h3", "h4", "h5", "h6" -> heading(element);
            default -> inside(element);
        };
        if (!block.isEmpty()) {
            blocks.add(block);
        }
    }

    /** An empty line between two breaks starts a new paragraph. */
    private void endParagraph() {
        List<String> lines = new ArrayList<>();
        for (String text : Splitter.on('\n').split(line.take() + "\n")) {
            String tidy = CharMatcher.whitespace()
                    .trimTrailingFrom(SPACES.matcher(text).replaceAll(" "))
                    .stripLeading();
            if (!tidy.isEmpty()) {
                lines.add(Escapes.lineStart(tidy));
            } else if (!lines.isEmpty()) {
                blocks.add(String.join("\\\n", lines));
                lines.clear();
            }
        }
    }

    /** An item has no outline of its own, so its headings are bold lines. */
    private String heading(Element heading) {
        return inside(new Element("div").appendChild(heading.clone().tagName("strong")));
    }

    private static String code(Element pre) {
        Matcher language =
                LANGUAGE.matcher(pre.className() + " " + pre.select("code").attr("class"));
        pre.select("div, p").forEach(row -> row.appendText(row.wholeText().endsWith("\n") ? "" : "\n"));
        String code = pre.wholeText().replace('\u00a0', ' ').replace("\r", "").stripTrailing();
        return code.isEmpty() ? "" : Escapes.codeBlock(code, language.find() ? language.group(1) : "");
    }

    /** Editors put a nested list beside its entry, not in it. */
    private String list(Element list) {
        List<String> entries = new ArrayList<>();
        int number = Objects.requireNonNullElse(Ints.tryParse(list.attr("start")), 1);
        for (Node child : list.childNodes()) {
            var inner = new Blocks(attachments);
            inner.add(child);
            String text = inner.finish();
            if (!text.isEmpty()) {
                boolean nested = !child.nameIs("li") && !entries.isEmpty();
                entries.add(hang(nested ? "   " : list.nameIs("ol") ? number++ + ". " : "- ", text));
            }
        }
        return String.join("\n", entries);
    }

    /** Markdown can only number a list, and a question may name an entry by its letter. */
    private String letteredList(Element list) {
        String start = list.attr("start").matches("[0-9]{1,4}") ? " start=\"" + list.attr("start") + "\"" : "";
        return list.children().stream()
                .map(entry -> entry.nameIs("li") ? tagged("li", inside(entry)) : "\n" + list(entry) + "\n")
                .collect(joining("\n", "<ol type=\"" + list.attr("type") + "\"" + start + ">\n", "\n</ol>"));
    }

    /** Puts the marker before the first line, and indents the others as far. */
    static String hang(String marker, String text) {
        return marker + text.replaceAll("\\n(?!\\n)", "\n" + " ".repeat(marker.length()));
    }

    private String table(Element table) {
        List<Element> rows = table.select("> tr, > * > tr");
        List<List<String>> cells = rows.stream()
                .map(row -> row.children().stream().map(this::inside).toList())
                .toList();
        String caption = table.select("> caption").stream()
                .map(title -> inside(title) + "\n\n")
                .collect(joining());
        boolean simple = !rows.isEmpty()
                && !rows.get(0).select("> th").isEmpty()
                && cells.stream().allMatch(row -> row.size() == cells.get(0).size())
                && cells.stream().flatMap(List::stream).noneMatch(cell -> cell.contains("\n") || cell.contains("|"));
        if (simple) {
            List<String> lines = new ArrayList<>(cells.stream()
                    .map(row -> "| " + String.join(" | ", row) + " |")
                    .toList());
            lines.add(1, "|" + " --- |".repeat(cells.get(0).size()));
            return caption + String.join("\n", lines);
        }
        var html = new StringBuilder(caption + "<table>\n");
        for (int i = 0; i < rows.size(); i++) {
            html.append("<tr>\n");
            for (int j = 0; j < cells.get(i).size(); j++) {
                html.append(cell(rows.get(i).child(j), cells.get(i).get(j))).append('\n');
            }
            html.append("</tr>\n");
        }
        return html.append("</table>").toString();
    }

    private static String cell(Element cell, String markdown) {
        String spans = Stream.of("colspan", "rowspan")
                .filter(span -> cell.attr(span).matches("[0-9]{1,3}"))
                .map(span -> " " + span + "=\"" + cell.attr(span) + "\"")
                .collect(joining());
        return tagged(cell.nameIs("th") ? "th" : "td", markdown).replaceFirst(">", spans + ">");
    }

    /** Between blank lines, Markdown counts inside HTML. */
    private static String tagged(String tag, String markdown) {
        return "<" + tag + ">\n\n" + markdown + "\n\n</" + tag + ">";
    }
}
