package onbai.core.markdown.dialect.obsidian;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import onbai.core.markdown.source.Line;

/** Finds formulas and indented code, where brackets, colons and equals signs are not Obsidian's. */
final class Verbatim {
    private static final Pattern FORMULA =
            Pattern.compile("\\$\\$?+[^\\s$][^$]*+(?<!\\s)\\$\\$?+|\\$\\$[^$]++\\$\\$|<code>[^<]*+</code>");
    private static final Pattern LIST_ENTRY = Pattern.compile("\\s*+" + Line.BULLET + "\\s|(?:!!!|\\?\\?\\?|===)");

    private Verbatim() {}

    /** Makes their lines literal. */
    static List<Line> mark(List<Line> lines) {
        List<Line> out = new ArrayList<>(lines.size());
        boolean inFormula = false;
        boolean inList = false;
        boolean mayBeCode = true;
        for (Line line : lines) {
            boolean isIndented = line.text().startsWith("    ") || line.text().startsWith("\t");
            boolean isCode = isIndented && mayBeCode && !inList && !line.isBlank();
            boolean toggles = line.togglesFormula();
            boolean closes = inFormula && toggles;
            inFormula = !line.isBlank() && inFormula != toggles;
            out.add(isCode || (inFormula && !toggles) || closes ? new Line(line.text(), line.number(), true) : line);
            inList = line.starts(LIST_ENTRY) ? !isCode : inList && (line.indent() > 0 || line.isBlank() || !mayBeCode);
            mayBeCode = isCode || line.isBlank();
        }
        return out;
    }

    /** Obsidian keeps the breaks between a paragraph's lines. */
    static Line withBreak(Line line) {
        boolean isProse = !line.literal()
                && !line.isBlank()
                && !line.text().contains("$$")
                && !line.text().endsWith("|")
                && !line.text().endsWith("  ");
        return isProse ? line.with(line.text() + "  ") : line;
    }

    /** The text at the same length, with code and formulas turned to backticks. */
    static String outside(Line line) {
        return FORMULA.matcher(line.outsideCode())
                .replaceAll(found -> "`".repeat(found.group().length()));
    }
}
