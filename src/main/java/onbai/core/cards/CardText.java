package onbai.core.cards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import onbai.core.grading.PlainTex;
import onbai.core.grading.text.TextForms;
import onbai.core.markdown.user.UserMarkdown;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/**
 * A card as its learner wrote it, in Markdown.
 *
 * @param cloze the number of the deletion in the front that it hides, or 0 if it is no cloze
 */
public record CardText(String front, String back, int cloze) {
    /** Of each side. */
    public static final int MOST_CHARACTERS = 50_000;

    /** Of deletions inside one another. */
    public static final int NESTING = 8;

    private static final int LONGEST_LINE = 400;

    private static final Pattern FILE = Pattern.compile("media/([0-9a-f]{16}\\.[a-z0-9]{1,8})");
    private static final Pattern MARKUP =
            Pattern.compile("</?[a-z]++(?: [a-z]++=\"[^\"]*+\")*+>|\\{\\{c[0-9,]++::|}}|[\\\\*]|" + FILE.pattern());

    /** Unicode sets these aside for a program's own use. They bring a deletion's ends through Markdown, code included. */
    private static final char START = '\uFDD0';

    private static final char END = '\uFDD1';
    private static final CharMatcher ENDS = CharMatcher.inRange(START, END);

    /** {@code fileAddress} gives the address of one of {@link #files}. */
    public Element question(UnaryOperator<String> fileAddress) {
        if (cloze == 0) {
            return tree(front, fileAddress);
        }
        return marked(tree(
                Cloze.render(
                        ENDS.removeFrom(front),
                        cloze,
                        deletion -> START + "[" + (deletion.hint().isBlank() ? "…" : deletion.hint()) + "]" + END),
                fileAddress));
    }

    /** Of a cloze, the front with nothing hidden, and then the back. */
    public Element answer(UnaryOperator<String> fileAddress) {
        Element rest = tree(back, fileAddress);
        if (cloze == 0) {
            return rest;
        }
        String filled = Cloze.render(ENDS.removeFrom(front), cloze, deletion -> START + deletion.html() + END);
        return marked(tree(filled, fileAddress)).appendChildren(rest.childNodes());
    }

    /** How its front begins, as plain text, with what a cloze hides in brackets. */
    public String frontLine() {
        return line(cloze == 0 ? front : Cloze.render(front, cloze, deletion -> "⟦" + deletion.html() + "⟧"));
    }

    public String backLine() {
        return line(back);
    }

    private static String line(String markdown) {
        String start = Ascii.truncate(markdown, LONGEST_LINE, "");
        // A table whose end is cut off would be read as the text "<table>".
        boolean inTable = start.lastIndexOf("<table>") > start.lastIndexOf("</table>");
        Element root = tree(inTable && start.length() < markdown.length() ? start + "</table>" : start, name -> name);
        PlainTex.replaceIn(root);
        root.select("img").forEach(picture -> picture.after(" ▣ "));
        root.select("audio, video").forEach(player -> player.after(" ♪ "));
        return root.text().isEmpty() && !markdown.isEmpty() ? "…" : root.text();
    }

    /** The names of the pictures and sounds that it shows. */
    public List<String> files() {
        return FILE.matcher(front + " " + back)
                .results()
                .map(file -> file.group(1))
                .distinct()
                .toList();
    }

    public int bytes() {
        return (front + back).getBytes(UTF_8).length;
    }

    /** As a search compares them. */
    public String words() {
        return TextForms.fold(MARKUP.matcher(front + " " + back).replaceAll(""));
    }

    /** One side as it is written, deletions included. */
    public static Element tree(String markdown, UnaryOperator<String> fileAddress) {
        return UserMarkdown.withFiles(
                markdown,
                address -> FILE.matcher(address).matches()
                        ? fileAddress.apply(address.substring(address.indexOf('/') + 1))
                        : "");
    }

    /** A formula is typeset from its text alone, so a deletion inside one is not marked. */
    private static Element marked(Element root) {
        boolean inside = false;
        for (TextNode node : root.nodeStream(TextNode.class).toList()) {
            boolean inFormula = requireNonNull(node.parent()).hasClass("math");
            String text = node.getWholeText();
            var pieces = new Element("span");
            for (int start = 0; start <= text.length(); ) {
                int found = ENDS.indexIn(text, start);
                int end = found < 0 ? text.length() : found;
                String piece = text.substring(start, end);
                (inside && !inFormula && !piece.isBlank() ? pieces.appendElement("mark") : pieces).appendText(piece);
                inside = found < 0 ? inside : text.charAt(found) == START;
                start = end + 1;
            }
            node.replaceWith(pieces);
            pieces.unwrap();
        }
        return root;
    }
}
