package onbai.core.markdown.dialect;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.source.Line;

/** Rewrites what other site generators accept and CommonMark would garble: LaTeX's delimiters, and blocks with no blank line above them. */
public final class LooseBlocks {
    private static final Pattern OPENS_FORMULA = Pattern.compile("\\s*+\\\\(?:(\\[)(?!\\[)|begin\\{([a-z]++\\*?)})");
    private static final Pattern INLINE_FORMULA = Pattern.compile("\\\\\\((?=.{0,200}?\\\\\\))(.*?)\\\\\\)");
    private static final Pattern DOLLARS = Pattern.compile("(?<![\\\\$])\\$([^$`]{1,300}+)(?<!\\\\)\\$(?![$0-9])");
    private static final Pattern TEX = Pattern.compile("\\\\[a-zA-Z]|[=^_]");
    private static final Pattern HEADING = Pattern.compile("#{1,6} ");
    private static final Pattern HOLDS_MARKDOWN =
            Pattern.compile("\\s*+<[a-z]++ (?>[^<>]*?\\bmarkdown\\b)[^<>]*+>\\s*+$");

    private static final Pattern TABLE_RULE = Pattern.compile("\\| *+:?-[-:| ]*+$");

    private LooseBlocks() {}

    public static List<Line> translate(List<Line> written) {
        List<Line> lines = new ArrayList<>(written);
        List<Line> out = new ArrayList<>(lines.size());
        boolean inDollars = false;
        for (int i = 0; i < lines.size(); i++) {
            Line above = i == 0 ? new Line("", 0, false) : lines.get(i - 1);
            inDollars &= !above.isBlank();
            if (above.isBlank() && lines.get(i).text().indexOf('\\') >= 0) {
                wrapFormula(lines.subList(i, lines.size()));
            }
            Line line = lines.get(i);
            if (needsBlankLine(above, line)
                    || (!above.isBlank()
                            && !above.text().startsWith("|")
                            && opensTable(lines.subList(i, lines.size())))) {
                out.add(above.with(""));
            }
            inDollars |= line.text().indexOf('$') >= 0;
            out.add(inDollars || !line.text().contains("\\(") ? line : withDollars(line));
        }
        return out;
    }

    /** For tools whose formulas MathJax finds, which lets spaces stand inside the dollars. */
    public static List<Line> withTightDollars(List<Line> lines, Translation page) {
        return OwnItems.outside(
                lines,
                run -> run.stream()
                        .map(line -> page.replace(line, DOLLARS, formula -> {
                            String tex = formula.group(1).strip();
                            return TEX.matcher(tex).find() || tex.matches("\\w++") ? "$" + tex + "$" : formula.group();
                        }))
                        .toList());
    }

    private static boolean needsBlankLine(Line above, Line line) {
        return above.text().endsWith(">")
                && (above.starts(HOLDS_MARKDOWN) || (above.text().startsWith("<") && line.starts(HEADING)));
    }

    private static boolean opensTable(List<Line> lines) {
        return lines.size() > 1
                && lines.get(0).text().startsWith("|")
                && lines.get(1).starts(TABLE_RULE);
    }

    /** Puts {@code $$} around the paragraph that the lines start with, if it is a formula. */
    private static void wrapFormula(List<Line> lines) {
        Line first = lines.get(0);
        Matcher opener = OPENS_FORMULA.matcher(first.text());
        if (first.literal() || !opener.lookingAt()) {
            return;
        }
        int last = 0;
        while (last + 1 < lines.size() && !lines.get(last + 1).isBlank()) {
            last++;
        }
        boolean bracketed = opener.group(1) != null;
        String whole = Line.join(lines.subList(0, last + 1)).stripTrailing();
        if (whole.endsWith(bracketed ? "\\]" : "\\end{" + opener.group(2) + "}")
                && TEX.matcher(whole).find()) {
            int cut = bracketed ? 2 : 0;
            String margin = first.text().substring(0, first.indent());
            lines.set(0, first.with(margin + "$$" + first.text().substring(margin.length() + cut)));
            String end = lines.get(last).text().stripTrailing();
            lines.set(last, lines.get(last).with(end.substring(0, end.length() - cut) + "$$"));
        }
    }

    /** Escaped brackets around plain words are only brackets. */
    private static Line withDollars(Line line) {
        String outsideCode = line.outsideCode();
        return line.with(INLINE_FORMULA
                .matcher(line.text())
                .replaceAll(formula -> Matcher.quoteReplacement(
                        outsideCode.charAt(formula.start()) != '`'
                                        && TEX.matcher(formula.group(1)).find()
                                ? "$" + formula.group(1).strip() + "$"
                                : formula.group())));
    }
}
