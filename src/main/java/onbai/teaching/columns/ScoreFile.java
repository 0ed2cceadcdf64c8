package onbai.teaching.columns;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import onbai.platform.csv.Table;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.RosterColumn;

/** Reads scores as spreadsheets save them. A fault of the file is refused; what a row means is for {@link ScoreImport}. */
final class ScoreFile {
    private static final int MOST_COLUMNS = 200;
    private static final int LONGEST_CELL = 400;
    private static final Set<String> SCORE_HEADINGS = Stream.of(
                    "score", "points", "mark", "marks", "grade", "result", "điểm", "điểm số")
            .map(RosterColumn::letters)
            .collect(toSet());

    /** @param overflows it has more cells than the header, as a decimal comma gives without its quotes */
    record Row(long line, String email, String number, String score, boolean overflows) {}

    private ScoreFile() {}

    static List<Row> read(String text, String title) {
        Table table = Table.find(
                        text, cells -> cells.size() > 1 && cells.size() <= MOST_COLUMNS && namesStudents(cells))
                .orElseThrow(() -> Refusal.invalid(text.indexOf('\0') < 0 ? "columns.noHeadings" : "roster.notUtf8"));
        List<String> header = table.header();
        int email = indexOf(header, RosterColumn.EMAIL);
        int number = indexOf(header, RosterColumn.NUMBER);
        int score = scoreColumn(header, title);
        List<Row> rows = new ArrayList<>();
        try {
            table.forEachRow(row -> {
                if (rows.size() >= Scores.MOST_AT_ONCE) {
                    throw Refusal.invalid("roster.tooManyRows", Scores.MOST_AT_ONCE);
                } else if (!row.cells().equals(header)) {
                    boolean overflows = row.cells().stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty());
                    rows.add(new Row(row.line(), cell(row, email), cell(row, number), cell(row, score), overflows));
                }
            });
        } catch (UncheckedIOException unclosedQuote) {
            throw Refusal.invalid(
                    "roster.unclosedQuote",
                    rows.isEmpty() ? 1 : Iterables.getLast(rows).line());
        }
        return rows;
    }

    private static boolean namesStudents(List<String> cells) {
        return indexOf(cells, RosterColumn.EMAIL) >= 0 || indexOf(cells, RosterColumn.NUMBER) >= 0;
    }

    private static int indexOf(List<String> header, RosterColumn column) {
        return Iterables.indexOf(header, cell -> RosterColumn.headed(cell).equals(Optional.of(column)));
    }

    /** The one under the column's own title, or else under a word for a score, or else the only one that is left. */
    private static int scoreColumn(List<String> header, String title) {
        List<String> others = header.stream()
                .filter(cell -> !cell.isEmpty()
                        && cell.length() <= LONGEST_CELL
                        && RosterColumn.headed(cell).isEmpty())
                .toList();
        List<String> found = Stream.<Predicate<String>>of(
                        cell -> RosterColumn.letters(cell).equals(RosterColumn.letters(title)),
                        cell -> SCORE_HEADINGS.contains(RosterColumn.letters(cell)),
                        cell -> true)
                .map(heads -> others.stream().filter(heads).toList())
                .filter(headings -> !headings.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (found.size() != 1) {
            throw Refusal.invalid("columns.whichColumn", title);
        }
        return header.indexOf(found.get(0));
    }

    private static String cell(Table.Row row, int column) {
        return Ascii.truncate(CharMatcher.whitespace().trimFrom(row.cell(column)), LONGEST_CELL, "…");
    }
}
