package onbai.core.markdown.dialect.myst;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.source.Line;

/** Rewrites a list of rows, each a list of cells, as a table whose first row is its head. */
final class ListTable {
    private static final Pattern CELL = Pattern.compile("(?:([*-]) ++| {2,4})[-*](?: ++|$)(.*)");

    private ListTable() {}

    static List<Line> translate(Line at, String caption, List<Line> body) {
        List<StringBuilder> rows = new ArrayList<>();
        int columns = 0;
        int mostColumns = 1;
        for (Line line : body) {
            Matcher cell = CELL.matcher(line.text());
            boolean startsCell = cell.matches();
            if (rows.isEmpty() || (startsCell && cell.group(1) != null)) {
                if (line.text().isBlank()) {
                    continue;
                }
                rows.add(new StringBuilder());
                columns = 0;
            }
            columns += startsCell ? 1 : 0;
            mostColumns = Math.max(mostColumns, columns);
            String text = (startsCell ? cell.group(2) : line.text()).strip().replace("|", "\\|");
            requireNonNull(Iterables.getLast(rows))
                    .append(startsCell ? " | " : " ")
                    .append(text);
        }
        List<Line> table = new ArrayList<>();
        for (StringBuilder row : rows) {
            boolean isHead = table.isEmpty();
            int missing = isHead ? mostColumns - (row.toString().split(" \\| ", -1).length - 1) : 0;
            table.add(at.with(row.toString().strip() + " |".repeat(1 + Math.max(0, missing))));
            if (isHead) {
                table.add(at.with("|" + " --- |".repeat(mostColumns)));
            }
        }
        return Markup.figure(at, Markup.around(at, "", table, ""), Markup.block(at, caption));
    }
}
