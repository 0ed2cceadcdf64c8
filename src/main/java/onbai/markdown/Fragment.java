package onbai.markdown;

import com.google.common.base.CharMatcher;
import com.vladsch.flexmark.ast.Heading;
import com.vladsch.flexmark.ast.HtmlBlock;
import com.vladsch.flexmark.ast.HtmlCommentBlock;
import com.vladsch.flexmark.ast.HtmlInlineComment;
import com.vladsch.flexmark.util.ast.Node;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.course.Item;
import onbai.course.Prose;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Sanitised text on its way to being {@link Prose}; its marks become slots at the end. */
final class Fragment {
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|\\z)");

    private final Parsed parsed;
    private final Element root;
    private final List<String> files;

    /** Ends by starts of what the Markdown form leaves out. */
    private final TreeMap<Integer, Integer> omitted = new TreeMap<>();

    Fragment(Parsed parsed, Element root, List<String> files) {
        this.parsed = parsed;
        this.root = root;
        this.files = files;
    }

    Element root() {
        return root;
    }

    /** Takes a heading out of every form. */
    void remove(Element heading) {
        parsed.all(Heading.class).stream()
                .filter(node -> heading.attr(Marks.OFFSET).equals(Integer.toString(node.getStartOffset())))
                .forEach(node -> omitted.put(node.getStartOffset(), node.getEndOffset()));
        heading.remove();
    }

    Prose prose() {
        String text = Marks.BLANK_PATTERN.matcher(root.text()).replaceAll(Blanks.GAP);
        for (Element element : root.getAllElements()) {
            element.removeAttr(Marks.OFFSET);
            if (element.hasAttr(Marks.ITEM)) {
                element.replaceWith(comment(Item.slot(Integer.parseInt(element.attr(Marks.ITEM)))));
            } else if (!element.hasClass("math") && !element.hasClass("mermaid")) {
                element.textNodes().forEach(Fragment::placeBlanks);
            }
        }
        String html = Marks.BLANK_PATTERN.matcher(root.html().strip()).replaceAll(Blanks.GAP);
        return new Prose(markdown(), html.replace(Marks.SECRET, ""), text.replace(Marks.SECRET, ""), files);
    }

    private static void placeBlanks(TextNode node) {
        String text = node.getWholeText();
        Matcher blank = Marks.BLANK_PATTERN.matcher(text);
        int done = 0;
        while (blank.find()) {
            node.before(new TextNode(text.substring(done, blank.start())));
            node.before(comment(Item.blankSlot(Integer.parseInt(blank.group(1)))));
            done = blank.end();
        }
        node.text(text.substring(done));
    }

    private static Comment comment(String slot) {
        return new Comment(slot.substring("<!--".length(), slot.length() - "-->".length()));
    }

    /** The source without comments, which may hold an item that its author has put aside. */
    private String markdown() {
        String source = parsed.text();
        for (Node node : parsed.all(Node.class)) {
            if (node instanceof HtmlBlock || node instanceof HtmlCommentBlock || node instanceof HtmlInlineComment) {
                COMMENT.matcher(source)
                        .region(node.getStartOffset(), node.getEndOffset())
                        .results()
                        .forEach(comment -> omitted.put(comment.start(), comment.end()));
            }
        }
        StringBuilder kept = new StringBuilder();
        int done = 0;
        for (Map.Entry<Integer, Integer> span : omitted.entrySet()) {
            kept.append(source, done, Math.max(done, span.getKey()));
            done = Math.max(done, span.getValue());
        }
        String markdown = kept.append(source, done, source.length()).toString().replace("<!--onbai:", "<!-- onbai:");
        markdown = Marks.BLANK_PATTERN.matcher(markdown).replaceAll(Blanks.GAP);
        markdown = Marks.ITEM_PATTERN
                .matcher(markdown)
                .replaceAll(item -> Item.slot(Integer.parseInt(item.group(1))) + "\n\n");
        return CharMatcher.is('\n').trimLeadingFrom(markdown).stripTrailing();
    }
}
