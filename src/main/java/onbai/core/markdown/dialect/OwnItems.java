package onbai.core.markdown.dialect;

import com.google.common.base.CharMatcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.NoteKinds;

/** Keeps a dialect away from Onbai's own items, where {@code [[x]]} is a key and the wording is an identity. */
public final class OwnItems {
    private static final Pattern OPENER = Pattern.compile("\\s*+:{3,}+\\s*+([^\\s:][\\w-]*+)");
    private static final Pattern CLOSER = Pattern.compile("\\s*+:{3,}+\\s*+$");
    private static final Pattern FRONT = Pattern.compile("(?i) {0,3}Front:(?!:)");
    private static final Pattern BACK = Pattern.compile("(?i) {0,3}Back:(?!:)");

    private OwnItems() {}

    /** Rewrites each run of lines between items. Any block that is no note counts as one, since it may be misspelt. */
    public static List<Line> outside(List<Line> lines, UnaryOperator<List<Line>> rewrite) {
        List<Line> out = new ArrayList<>();
        int done = 0;
        int next = 0;
        while (next < lines.size()) {
            int end = endOfItem(lines, next);
            if (end > next) {
                out.addAll(rewrite.apply(lines.subList(done, next)));
                out.addAll(lines.subList(next, end));
                done = end;
            }
            next = Math.max(end, next + 1);
        }
        out.addAll(rewrite.apply(lines.subList(done, lines.size())));
        return out;
    }

    /** {@code start} itself if no item starts there. */
    private static int endOfItem(List<Line> lines, int start) {
        Line first = lines.get(start);
        Matcher opener = OPENER.matcher(first.text());
        int end = start;
        if (first.starts(FRONT)
                || (first.starts(BACK) && (start == 0 || lines.get(start - 1).isBlank()))) {
            while (end < lines.size() && !lines.get(end).isBlank()) {
                end++;
            }
        } else if (!first.literal() && opener.lookingAt() && !NoteKinds.has(opener.group(1))) {
            end = Math.min(lines.size(), closingLine(lines, start) + 1);
        }
        return end;
    }

    /**
     * Of the {@code :::} block that opens at {@code start}; the number of lines if there is none. A line of as many colons
     * as an outer block has also closes the shorter ones that were left open in it.
     */
    public static int closingLine(List<Line> lines, int start) {
        Deque<Integer> open = new ArrayDeque<>(List.of(colons(lines.get(start))));
        for (int i = start + 1; i < lines.size(); i++) {
            Line line = lines.get(i);
            if (line.starts(OPENER)) {
                open.push(colons(line));
            } else if (line.starts(CLOSER)) {
                int closing = colons(line);
                while (open.getFirst() < closing && open.getLast() >= closing) {
                    open.pop();
                }
                open.pop();
            }
            if (open.isEmpty()) {
                return i;
            }
        }
        return lines.size();
    }

    private static int colons(Line line) {
        String text = line.text().strip();
        return text.length() - CharMatcher.is(':').trimLeadingFrom(text).length();
    }
}
