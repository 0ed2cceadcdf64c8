package onbai.core.markdown.page;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.PastLimit;

/**
 * Refuses, before parsing, text that would hold the parser up or fill the memory. It goes over the rest of a paragraph again at each
 * backtick, bracket, tag, entity, backslash and "www.", and at each link definition.
 */
public final class Complexity {
    private static final Pattern DEEP_MARGIN =
            Pattern.compile("(?:[ \\t]*+(?:>|" + Line.BULLET + "[ \\t])){" + CourseLimits.NESTING + "}");
    private static final Pattern LIST_ENTRY = Pattern.compile("[\\s>]*+" + Line.BULLET + "\\s");
    private static final Pattern TABLE_ROW = Pattern.compile("\\s*+(?:\\||<t[rdh][ >])");
    private static final CharMatcher COSTLY = CharMatcher.anyOf("`[]<&\\").precomputed();

    private static final CharMatcher MARKUP =
            CharMatcher.anyOf("`[]<>&\\*_~$@+").precomputed();
    private static final Pattern LIST_MARGIN = Pattern.compile("(?:[\\s>]*+" + Line.BULLET + "\\s)++");

    private Complexity() {}

    public static void check(List<Line> lines) {
        checkTime(lines);
        checkMemory(lines);
    }

    /** A table's short rows are filled up to its widest. */
    private static void checkMemory(List<Line> lines) {
        long symbols = 0;
        int columns = 0;
        for (Line line : lines) {
            String text = line.text();
            columns = line.literal() || line.isBlank()
                    ? 0
                    : Math.max(columns, CharMatcher.is('|').countIn(text));
            if (!line.literal()) {
                Matcher margin = LIST_MARGIN.matcher(text);
                symbols += MARKUP.countIn(text)
                        + occurrences("www.", text)
                        + occurrences("://", text)
                        + (text.contains("|") ? columns : 0)
                        + (margin.lookingAt() ? margin.end() / 2 : 0);
            }
            if (symbols > CourseLimits.SYMBOLS) {
                throw new PastLimit(
                        line.number(),
                        "A lesson may have " + CourseLimits.SYMBOLS
                                + " signs of markup and table cells outside its items. Split it.");
            }
        }
    }

    private static void checkTime(List<Line> lines) {
        long work = 0;
        long symbols = 0;
        int paragraphLines = 0;
        for (Line line : lines) {
            if (line.starts(DEEP_MARGIN)) {
                throw PastLimit.tooDeep(line.number());
            }
            if (line.literal() || line.isBlank() || line.starts(LIST_ENTRY)) {
                symbols = 0;
                paragraphLines = 0;
            } else if (line.starts(TABLE_ROW)) {
                symbols = 0; // A table's cells are parsed one by one.
            }
            symbols += line.literal() ? 0 : costlySigns(line.text());
            work += symbols * line.text().length();
            if (++paragraphLines > CourseLimits.PARAGRAPH_LINES || work > CourseLimits.PARSER_WORK) {
                throw new PastLimit(
                        line.number(), "This paragraph or table is too long. Break it up with blank lines.");
            }
        }
    }

    private static int costlySigns(String text) {
        return COSTLY.countIn(text) + occurrences("www.", text);
    }

    private static int occurrences(String sign, String text) {
        int count = 0;
        for (int at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) {
            count++;
        }
        return count;
    }
}
