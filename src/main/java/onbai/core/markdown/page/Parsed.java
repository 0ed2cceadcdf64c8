package onbai.core.markdown.page;

import com.vladsch.flexmark.ast.RefNode;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.ast.Document;
import com.vladsch.flexmark.util.ast.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.PastLimit;
import org.jspecify.annotations.Nullable;

/** Lines of a file as a syntax tree, with the way back from the tree to their numbers. */
public final class Parsed {
    private final List<Line> lines;
    private final String text;
    private final int[] lineStarts;
    private final Document document;
    private final List<Node> nodes = new ArrayList<>();

    /** {@code definitions} lends its link reference definitions. */
    public Parsed(List<Line> lines, @Nullable Document definitions) {
        this.lines = lines;
        this.text = Line.join(lines) + "\n";
        this.lineStarts = new int[lines.size() + 1];
        for (int i = 0; i < lines.size(); i++) {
            lineStarts[i + 1] = lineStarts[i] + lines.get(i).text().length() + 1;
        }
        Complexity.check(lines);
        try {
            this.document = Grammar.parse(text);
        } catch (StackOverflowError e) {
            throw PastLimit.tooDeep(lineAt(0));
        }
        if (definitions != null && text.contains("]")) {
            Parser.transferReferences(Parser.REFERENCES.get(document), Parser.REFERENCES.get(definitions), true);
        }
        collect(document, 0);
        // The renderer writes a link's definition out at each use.
        long repeated = all(RefNode.class).stream()
                .map(link -> link.getReferenceNode(document))
                .filter(Objects::nonNull)
                .mapToLong(Node::getTextLength)
                .sum();
        if (repeated > CourseLimits.INCLUDED_CHARACTERS) {
            throw PastLimit.tooLarge();
        }
    }

    public Document document() {
        return document;
    }

    String text() {
        return text;
    }

    /** In reading order, as parsed. */
    <T> List<T> all(Class<T> type) {
        return nodes.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public int lineOf(Node node) {
        return lineAt(node.getStartOffset());
    }

    /** The line where the text first stands, or else the first line. */
    public int lineOf(String snippet) {
        return lineAt(Math.max(0, text.indexOf(snippet)));
    }

    int lineAt(int offset) {
        return lines.isEmpty() ? 1 : lines.get(indexAt(offset)).number();
    }

    List<Line> linesOf(Node node) {
        return lines.subList(
                indexAt(node.getStartOffset()), indexAt(Math.max(node.getStartOffset(), node.getEndOffset() - 1)) + 1);
    }

    private int indexAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return Math.min(found >= 0 ? found : -found - 2, lines.size() - 1);
    }

    private void collect(Node parent, int depth) {
        if (depth > CourseLimits.NESTING) {
            throw PastLimit.tooDeep(lineOf(parent));
        }
        for (Node child : parent.getChildren()) {
            nodes.add(child);
            collect(child, depth + 1);
        }
    }
}
