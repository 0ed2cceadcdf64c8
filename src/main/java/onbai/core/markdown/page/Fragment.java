package onbai.core.markdown.page;

import java.util.List;
import java.util.regex.Matcher;
import onbai.core.course.Item;
import onbai.core.course.Prose;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Sanitised text on its way to being {@link Prose}; its marks become slots at the end. */
record Fragment(Element root, MarkdownForm markdown, List<String> files) {

    /** Takes a heading out of every form. */
    void remove(Element heading) {
        if (heading.hasAttr(Marks.OFFSET)) {
            markdown.omitHeading(Integer.parseInt(heading.attr(Marks.OFFSET)));
        }
        heading.remove();
    }

    Prose prose() {
        String text = root.text();
        boolean hasBlanks = text.contains(Marks.SECRET);
        for (Element element : root.getAllElements()) {
            if (element.hasAttr(Marks.OFFSET)) {
                element.removeAttr(Marks.OFFSET);
            }
            if (element.hasAttr(Marks.ITEM)) {
                element.replaceWith(comment(Item.slot(Integer.parseInt(element.attr(Marks.ITEM)))));
            } else if (hasBlanks && !element.hasClass("math") && !element.hasClass("mermaid")) {
                element.textNodes().forEach(Fragment::placeBlanks);
            }
        }
        return new Prose(markdown.text(), withoutMarks(root.html().strip()), withoutMarks(text), files);
    }

    private static String withoutMarks(String text) {
        return Marks.withGaps(text).replace(Marks.SECRET, "");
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
}
