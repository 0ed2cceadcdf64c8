package onbai.core.markdown.source;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A run of lines that is taken as it stands: a code fence, a {@code <pre>} or a comment.
 *
 * @param start the index of its first line
 * @param end the index after its last line
 * @param closed false if it runs to the end of the file, or past a line that was meant to open another fence
 */
public record Literal(int start, int end, boolean closed) {
    private static final Pattern FENCE = Pattern.compile("([ \\t>]*+(?:(?:" + Line.BULLET
            + "|\\[[ xX]]|(?:Front|Back|Hint|Why):)[ \\t]+){0,4})" + "(`{3,}+(?!.*`)|~{3,}+).*");
    private static final Pattern RAW_HTML = Pattern.compile("(?i) {0,3}(?:(<!--)|<pre[ >]).*");
    private static final CharMatcher MARGIN = CharMatcher.anyOf(" \t>");

    public static List<Literal> findAll(List<Line> lines) {
        List<Literal> found = new ArrayList<>();
        int next = 0;
        while (next < lines.size()) {
            Literal literal = openedAt(next, lines);
            if (literal != null) {
                found.add(literal);
            }
            next = literal == null ? next + 1 : literal.end;
        }
        return found;
    }

    private static @Nullable Literal openedAt(int start, List<Line> lines) {
        String text = lines.get(start).text();
        if (text.contains("```") || text.contains("~~~")) {
            Matcher fence = FENCE.matcher(text);
            if (fence.matches()) {
                return fence(start, lines, fence.group(1), fence.group(2));
            }
        }
        Matcher html = text.indexOf('<') < 0 ? null : RAW_HTML.matcher(text);
        if (html == null || !html.matches()) {
            return null;
        }
        boolean isComment = html.group(1) != null;
        for (int i = start; i < lines.size(); i++) {
            if (lines.get(i).text().toLowerCase(Locale.ROOT).contains(isComment ? "-->" : "</pre>")) {
                // Text may follow a comment on its line.
                return i == start && isComment ? null : new Literal(start, i + 1, true);
            }
        }
        return new Literal(start, lines.size(), false);
    }

    private static Literal fence(int start, List<Line> lines, String margin, String fence) {
        boolean nested = !margin.isEmpty() && !margin.matches(" {0,3}|\\w+:\\s+");
        boolean reopened = false;
        for (int i = start + 1; i < lines.size(); i++) {
            String text = lines.get(i).text();
            String rest = margin.contains(">") ? MARGIN.trimLeadingFrom(text) : text.stripLeading();
            int indent = text.length() - rest.length();
            if (nested && indent == 0 && !text.isEmpty()) {
                return new Literal(start, i, true); // The list or quote around the fence has ended.
            }
            if (rest.startsWith(fence) && indent < margin.length() + 4) {
                if (CharMatcher.is(fence.charAt(0)).matchesAllOf(rest.stripTrailing())) {
                    return new Literal(start, i + 1, !reopened);
                }
                reopened = true;
            }
        }
        return new Literal(start, lines.size(), false);
    }
}
