package onbai.core.markdown.page;

import com.vladsch.flexmark.ast.FencedCodeBlock;
import com.vladsch.flexmark.ast.HtmlBlock;
import com.vladsch.flexmark.ast.Paragraph;
import com.vladsch.flexmark.util.ast.Block;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.slips.Drawings;
import onbai.core.markdown.source.ItemOpeners;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Literal;
import onbai.core.markdown.source.NoteKinds;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Spelling;

/** Reports what looks like part of an item but stands in plain text. */
final class Strays {

    /** Not escaped, a shell's test, a link's text, an embed or a table of contents. */
    private static final Pattern KEY =
            Pattern.compile("(?<![\\\\!\\[\\w])\\[\\[(?! |_?(?i:toc)_?]])([^\\[\\]`]{1,200})]](?![(\\[:\\]])");

    private Strays() {}

    static void report(Parsed parsed, Set<String> itemTypes, Problems.Report report) {
        for (InlineSyntax.Gap gap : parsed.all(InlineSyntax.Gap.class)) {
            report.warning(
                    parsed.lineOf(gap),
                    "This blank has no key, so it is shown as text. Write `[[key]]` inside a `::: blank` block.");
        }
        for (Block block : parsed.all(Block.class)) {
            if (block instanceof Paragraph || block instanceof HtmlBlock || block instanceof Notes.Note) {
                parsed.linesOf(block).stream()
                        .filter(line -> !(block instanceof HtmlBlock && line.literal()))
                        .forEach(line -> check(line, itemTypes, report));
            }
        }
    }

    static void reportDrawings(Parsed parsed, Problems.Report report) {
        parsed.all(InlineSyntax.Formula.class)
                .forEach(formula -> Drawings.checkFormula(formula.tex(), parsed.lineOf(formula), report));
        parsed.all(BlockSyntax.Formula.class)
                .forEach(formula -> Drawings.checkFormula(formula.tex(), parsed.lineOf(formula), report));
        for (FencedCodeBlock fence : parsed.all(FencedCodeBlock.class)) {
            if (fence.getInfo().toString().strip().equals("mermaid")) {
                List<String> lines = fence.getContentChars()
                        .toString()
                        .lines()
                        .map(String::strip)
                        .toList();
                Drawings.checkDiagram(lines, parsed.lineOf(fence) + 1, report);
            }
        }
    }

    /** An open fence shows what follows as code, and turns the fences after it inside out. */
    static void reportOpenFences(List<Line> lines, Set<String> itemTypes, Problems.Report report) {
        List<Literal> literals = Literal.findAll(lines);
        Optional<Literal> open =
                literals.stream().filter(literal -> !literal.closed()).findFirst();
        if (open.isEmpty()) {
            return;
        }
        int line = lines.get(open.get().start()).number();
        if (lines.stream().anyMatch(each -> ItemOpeners.starts(each, itemTypes))) {
            report.error(
                    line,
                    "This fence, `<pre>` or comment, or one above it, is never closed, so items would be lost or shown"
                            + " with their keys. Close it; a fence around another needs more backticks.");
        } else if (open.get().end() == lines.size()) {
            report.warning(line, "This fence, `<pre>` or comment, or one above it, is never closed. Close it.");
        }
    }

    private static void check(Line line, Set<String> itemTypes, Problems.Report report) {
        Matcher key =
                KEY.matcher(line.text().contains("[[") ? line.outsideCode().replaceAll("\\$[^$]++\\$", "") : "");
        if (key.find()) {
            report.warning(
                    line.number(),
                    "`" + key.group() + "` is no blank here, so it is shown as text. Did you mean to put it"
                            + " in a `::: blank` block? For the brackets themselves, write `\\[[`.");
        }
        Matcher opener = ItemOpeners.OPENER.matcher(line.text());
        if (opener.lookingAt()) {
            String type = opener.group(1).toLowerCase(Locale.ROOT);
            if (itemTypes.contains(type)
                    || (!NoteKinds.has(type) && Spelling.meant(type, itemTypes).isPresent())) {
                report.error(
                        line.number(),
                        "This is not read as an item, so its key would show. Start the line with `:::`, outside any"
                                + " list or quote.");
            }
        } else if (line.starts(ItemOpeners.BACK)) {
            report.warning(
                    line.number(),
                    "This `Back:` is not part of a card, so it is shown as text. Put `Front:` above it, outside any list"
                            + " or quote.");
        }
    }
}
