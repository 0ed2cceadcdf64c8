package onbai.core.markdown;

import com.google.common.collect.Iterables;
import com.vladsch.flexmark.ast.Code;
import com.vladsch.flexmark.ast.Heading;
import com.vladsch.flexmark.ast.HtmlInlineComment;
import com.vladsch.flexmark.ast.Link;
import com.vladsch.flexmark.ast.ListBlock;
import com.vladsch.flexmark.ast.Paragraph;
import com.vladsch.flexmark.ast.SoftLineBreak;
import com.vladsch.flexmark.util.ast.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import onbai.core.grading.PlainTex;
import onbai.core.markdown.page.InlineSyntax;
import onbai.core.markdown.page.Parsed;
import onbai.core.markdown.source.Book;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.PastLimit;
import onbai.core.markdown.source.Problems;

/** Reads a table of contents written as links. Its headings, and entries that have entries below them, are modules. */
final class TableOfContents {
    private final Parsed parsed;
    private final List<Book.Chapter> chapters = new ArrayList<>();

    private TableOfContents(Parsed parsed) {
        this.parsed = parsed;
    }

    /** Each chapter's file is its address as written. */
    static List<Book.Chapter> read(String text, Problems.Report report) {
        if (text.isEmpty()) {
            return List.of();
        }
        List<String> lines = text.lines().toList();
        int front = new FrontMatter(lines, Set.of(), report).length();
        try {
            return new TableOfContents(new Parsed(Line.scan(lines.subList(front, lines.size()), front + 1), null))
                    .chapters();
        } catch (PastLimit past) {
            report.error(past.line(), past.reason());
            return List.of();
        }
    }

    private List<Book.Chapter> chapters() {
        List<String> part = List.of();
        boolean titled = false;
        for (Node block : parsed.document().getChildren()) {
            if (block instanceof Heading heading) {
                boolean isTitle = !titled && chapters.isEmpty() && heading.getLevel() == 1;
                part = isTitle ? List.of() : List.of(text(heading));
                titled = true;
            } else if (block instanceof ListBlock) {
                addEntries(block, part);
            } else if (block instanceof Paragraph) {
                addLinks(block, List.of());
            }
        }
        return chapters;
    }

    private void addEntries(Node list, List<String> modules) {
        for (Node entry : list.getChildren()) {
            Node label = entry.getFirstChildAny(Paragraph.class);
            List<String> inner = new ArrayList<>(modules);
            if (label != null) {
                boolean repeatsItsPart = !modules.isEmpty() && text(label).equalsIgnoreCase(Iterables.getLast(modules));
                if (entry.getFirstChildAny(ListBlock.class) != null && !repeatsItsPart) {
                    inner.add(text(label));
                }
                addLinks(label, List.copyOf(inner));
            }
            for (Node child : entry.getChildren()) {
                if (child instanceof ListBlock) {
                    addEntries(child, inner);
                }
            }
        }
    }

    private void addLinks(Node paragraph, List<String> modules) {
        for (Node node : paragraph.getDescendants()) {
            if (node instanceof Link link) {
                chapters.add(new Book.Chapter(link.getUrl().unescape(), text(link), modules, parsed.lineOf(link)));
            }
        }
    }

    private static String text(Node parent) {
        StringBuilder text = new StringBuilder();
        for (Node node : parent.getDescendants()) {
            if (node instanceof InlineSyntax.Formula formula) {
                text.append(PlainTex.of(formula.tex()));
            } else if (node instanceof SoftLineBreak) {
                text.append(' ');
            } else if (!node.hasChildren() && !(node instanceof HtmlInlineComment)) {
                text.append(
                        node.getParent() instanceof Code
                                ? node.getChars().toString()
                                : node.getChars().unescape());
            }
        }
        return text.toString().strip();
    }
}
