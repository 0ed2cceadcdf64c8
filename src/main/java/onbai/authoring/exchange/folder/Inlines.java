package onbai.authoring.exchange.folder;

import com.google.common.base.CharMatcher;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.Text;
import onbai.core.media.Recording;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Builds the Markdown of one run of text, in which a {@code \n} is a line break. */
final class Inlines {
    private static final Map<String, String> STARS = Map.of("b", "**", "strong", "**", "i", "*", "em", "*");
    private static final Set<String> KEPT_AS_HTML =
            Set.of("u", "s", "del", "ins", "sub", "sup", "mark", "kbd", "ruby", "rt", "rp");

    private static final CharMatcher SPACE = CharMatcher.anyOf(" \t\n\r\f\u000b\u0085\u2028\u2029");
    private static final CharMatcher EDGE = CharMatcher.whitespace();

    private final Attachments attachments;
    private final StringBuilder out = new StringBuilder();
    private boolean afterFormula;

    Inlines(Attachments attachments) {
        this.attachments = attachments;
    }

    /** Returns what has been added, and starts afresh. */
    String take() {
        String taken = out.toString();
        out.setLength(0);
        afterFormula = false;
        return taken;
    }

    void add(Node node) {
        if (node instanceof TextNode text) {
            append(Escapes.inline(SPACE.collapseFrom(text.getWholeText(), ' ')));
        } else if (node instanceof Element element) {
            add(element);
        }
    }

    private void add(Element element) {
        switch (element.normalName()) {
            case "br" -> append("\n");
            case "img" -> image(element);
            case "audio", "video" -> player(element);
            case "code", "tt" ->
                wrap(element.wholeText().replace('\n', ' '), code -> Escapes.codeSpan(code, endsWith('`')));
            case "a" -> wrap(inside(element), label -> link(label, element.attr("href")));
            default -> {
                if (element.hasAttr("data-formula")) {
                    formula(element.wholeText(), element.attr("data-formula").equals("display"));
                } else {
                    wrap(inside(element), markdown -> styled(markdown, element));
                }
            }
        }
    }

    private String inside(Element element) {
        var inner = new Inlines(attachments);
        element.childNodes().forEach(inner::add);
        return inner.take();
    }

    /** Markdown's marks must touch their text, so spaces and breaks at either end stay outside. */
    private void wrap(String markdown, UnaryOperator<String> marks) {
        String core = EDGE.trimFrom(markdown);
        int start = markdown.length() - EDGE.trimLeadingFrom(markdown).length();
        append(markdown.substring(0, start));
        if (!core.isEmpty()) {
            append(marks.apply(core));
            append(markdown.substring(start + core.length()));
        }
    }

    private String styled(String markdown, Element element) {

        String tag = element.nameIs("strike") ? "s" : element.normalName();
        if (!STARS.containsKey(tag) && !KEPT_AS_HTML.contains(tag)) {

            return markdown;
        }
        // Stars beside punctuation or other stars may not count, and HTML always does.
        boolean plain = Character.isLetterOrDigit(markdown.charAt(0))
                && Character.isLetterOrDigit(markdown.charAt(markdown.length() - 1))
                && !markdown.contains("*")
                && !markdown.contains("\n")
                && !endsWith('*');
        String html = markdown.replace("\n", "<br>");
        String colour = element.nameIs("mark") && element.attr("title").matches("[a-z]++")
                ? " title=\"" + element.attr("title") + "\""
                : "";
        return plain && STARS.containsKey(tag)
                ? STARS.get(tag) + markdown + STARS.get(tag)
                : "<" + tag + colour + ">" + html + "</" + tag + ">";
    }

    private String link(String label, String address) {
        return address.isBlank() || address.startsWith("#")
                ? label
                : "[" + label.replace("\n", "<br>") + "](" + attachments.address(address) + ")";
    }

    private void image(Element image) {
        String address = attachments.address(image.attr("src"));
        String alt = EDGE.trimAndCollapseFrom(image.attr("alt"), ' ');
        append(
                image.attr("width").matches("[0-9]{1,4}")
                        ? "<img src=\"%s\" alt=\"%s\" width=\"%s\">"
                                .formatted(address, Html.attribute(alt).replace("[", "&#91;"), image.attr("width"))
                        : "![" + Escapes.inline(alt) + "](" + address + ")");
    }

    /** Its file's name might tell the answer, so the label does not. What no browser plays is a download. */
    private void player(Element player) {
        String label = player.nameIs("audio") ? "Listen" : "Watch";
        String written = player.select("[src]").attr("src");
        if (!written.isBlank()) {
            String address = attachments.address(written);
            append((Recording.at(address).isPresent() ? "![" : "[") + label + "](" + address + ")");
        }
    }

    /** A formula must stand clear of letters, digits, gaps and other formulas. */
    private void formula(String tex, boolean display) {
        if (!EDGE.matchesAllOf(tex)) {
            String dollars = display ? "$$" : "$";
            append(dollars + Escapes.formula(tex) + dollars);
        }
    }

    private void append(String markdown) {
        if (markdown.isEmpty()) {
            return;
        }
        char first = markdown.charAt(0);
        char last = out.isEmpty() ? ' ' : out.charAt(out.length() - 1);
        if ((first == '$' && touches(last)) || (afterFormula && touches(first)) || (first == '[' && last == '!')) {
            out.append("<wbr>");
        }
        out.append(markdown);
        afterFormula = markdown.endsWith("$") && !markdown.endsWith("\\$");
    }

    private static boolean touches(char c) {
        return (c < 128 && Character.isLetterOrDigit(c)) || c == '$' || c == Text.GAP_START || c == Text.GAP_END;
    }

    private boolean endsWith(char c) {
        return !out.isEmpty() && out.charAt(out.length() - 1) == c;
    }
}
