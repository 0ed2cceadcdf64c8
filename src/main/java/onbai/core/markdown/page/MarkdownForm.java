package onbai.core.markdown.page;

import com.google.common.base.CharMatcher;
import com.vladsch.flexmark.ast.Heading;
import com.vladsch.flexmark.ast.HtmlBlockBase;
import com.vladsch.flexmark.ast.HtmlInlineBase;
import com.vladsch.flexmark.ast.InlineLinkNode;
import com.vladsch.flexmark.ast.RefNode;
import com.vladsch.flexmark.ast.Reference;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.course.Item;

/** The source of a fragment as readers may have it: with the site's addresses, and without comments. */
final class MarkdownForm {
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|\\z)");
    private static final Pattern HTML_ADDRESS =
            Pattern.compile("(?i)\\s(src|href|poster)\\s*=\\s*(?:\"([^\"]*)\"|'([^']*)'|([^\\s>]+))");

    private record Edit(int end, String text) {}

    private final Parsed parsed;
    private final Map<Integer, Links.Rewrite> byOffset = new HashMap<>();
    private final Map<String, Links.Rewrite> byAddress = new HashMap<>();

    /** By start; one that starts inside another is dropped. */
    private final TreeMap<Integer, Edit> edits = new TreeMap<>();

    MarkdownForm(Parsed parsed, List<Links.Rewrite> rewrites) {
        this.parsed = parsed;
        for (Links.Rewrite rewrite : rewrites) {
            byOffset.put(rewrite.offset(), rewrite);
            byAddress.put(rewrite.address(), rewrite);
        }
    }

    void omitHeading(int offset) {
        parsed.all(Heading.class).stream()
                .filter(heading -> heading.getStartOffset() == offset)
                .forEach(heading -> edit(offset, heading.getEndOffset(), ""));
    }

    String text() {
        for (Node node : parsed.all(Node.class)) {
            if (node instanceof HtmlBlockBase || node instanceof HtmlInlineBase) {
                editHtml(node);
            } else if (node instanceof Reference) {
                edit(node.getStartOffset(), node.getEndOffset(), ""); // Every link has its address in line.
            } else if (node instanceof InlineLinkNode link) {
                editLink(link, link.getTextClosingMarker(), link.getUrl());
            } else if (node instanceof RefNode link) {
                editLink(
                        link,
                        link.isReferenceTextCombined() ? link.getReferenceClosingMarker() : link.getTextClosingMarker(),
                        BasedSequence.NULL);
            }
        }
        String source = parsed.text();
        StringBuilder kept = new StringBuilder();
        int done = 0;
        for (Map.Entry<Integer, Edit> edit : edits.entrySet()) {
            if (edit.getKey() >= done) {
                kept.append(source, done, edit.getKey()).append(edit.getValue().text());
            }
            done = Math.max(done, edit.getValue().end());
        }
        String markdown = kept.append(source, done, source.length()).toString().replace("<!--onbai:", "<!-- onbai:");
        if (markdown.contains(Marks.SECRET)) {
            markdown = Marks.ITEM_PATTERN
                    .matcher(Marks.withGaps(markdown))
                    .replaceAll(item -> Item.slot(Integer.parseInt(item.group(1))) + "\n\n");
        }
        return CharMatcher.is('\n').trimLeadingFrom(markdown).stripTrailing();
    }

    private void editLink(Node link, BasedSequence labelEnd, BasedSequence address) {
        int start = link.getStartOffset();
        Links.Rewrite rewrite = byOffset.get(start);
        if (rewrite == null || labelEnd.isEmpty()) {
            return;
        }
        if (rewrite.url().isEmpty()) {
            edit(start, start + (link.getChars().startsWith("!") ? 2 : 1), "");
            edit(labelEnd.getStartOffset(), link.getEndOffset(), "");
        } else if (address.isEmpty()) {
            String url = rewrite.url().get().replace("(", "%28").replace(")", "%29");
            edit(labelEnd.getStartOffset(), link.getEndOffset(), "](" + url + ")");
        } else if (!rewrite.url().get().equals(rewrite.address())) {
            edit(address.getStartOffset(), address.getEndOffset(), rewrite.url().get());
        }
    }

    /** A comment may hold an item that its author has put aside. */
    private void editHtml(Node html) {
        int start = html.getStartOffset();
        int end = html.getEndOffset();
        COMMENT.matcher(parsed.text())
                .region(start, end)
                .results()
                .forEach(comment -> edit(comment.start(), comment.end(), ""));
        Matcher attribute = HTML_ADDRESS.matcher(parsed.text()).region(start, end);
        while (attribute.find()) {
            int value = attribute.group(2) != null ? 2 : attribute.group(3) != null ? 3 : 4;
            Links.Rewrite rewrite = byAddress.get(attribute.group(value).strip());
            if (rewrite != null) {
                String name = attribute.group(1);
                edit(
                        attribute.start(),
                        attribute.end(),
                        rewrite.url()
                                .map(url -> " " + name + "=\"" + url + "\"")
                                .orElse(""));
            }
        }
    }

    private void edit(int start, int end, String text) {
        edits.putIfAbsent(start, new Edit(end, text));
    }
}
