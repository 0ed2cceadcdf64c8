package onbai.core.merge;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What differs between two texts, short enough to read.
 *
 * @param more how many rows are left out
 */
public record LineDifference(List<Row> rows, int more) {
    public static final LineDifference NONE = new LineDifference(List.of(), 0);

    private static final int MOST_ROWS = 60;
    private static final int LONGEST_ROW = 1_000;
    private static final CharMatcher CONTROLS = CharMatcher.javaIsoControl().and(CharMatcher.isNot('\t'));

    /** {@code line} counts from 1, in the text that the row is of. {@code text} holds nothing that a terminal would obey. */
    public record Row(boolean added, int line, String text) {}

    public static LineDifference of(String before, String after) {
        List<String> old = before.isEmpty() ? List.of() : Lines.of(before);
        List<Row> rows = new ArrayList<>();
        int all = 0;
        int shift = 0;
        for (Lines.Hunk hunk : Lines.changes(old, after.isEmpty() ? List.of() : Lines.of(after))) {
            List<String> gone = old.subList(hunk.start(), hunk.end());
            add(rows, false, hunk.start(), gone);
            add(rows, true, hunk.start() + shift, hunk.lines());
            shift += hunk.lines().size() - gone.size();
            all += hunk.lines().size() + gone.size();
        }
        return new LineDifference(rows, all - rows.size());
    }

    /** For a terminal. */
    public List<String> lines() {
        return Stream.concat(
                        rows.stream().map(row -> "%5d %s %s".formatted(row.line, row.added ? "+" : "-", row.text)),
                        more == 0 ? Stream.empty() : Stream.of("      and " + more + " more"))
                .toList();
    }

    private static void add(List<Row> rows, boolean added, int start, List<String> lines) {
        for (int i = 0; i < lines.size() && rows.size() < MOST_ROWS; i++) {
            rows.add(new Row(
                    added, start + i + 1, CONTROLS.replaceFrom(Ascii.truncate(lines.get(i), LONGEST_ROW, "…"), '?')));
        }
    }
}
