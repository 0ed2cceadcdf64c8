package onbai.teaching.columns;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import onbai.core.written.Points;
import onbai.learning.grade.WorkElsewhere;
import onbai.platform.csv.Table;
import onbai.platform.web.Refusal;
import onbai.teaching.rosterfile.RosterColumn;
import onbai.teaching.rosterfile.RosterFile;

/** Reads scores as spreadsheets save them. A fault of the file is refused; what a row means is for {@link ScoreImport}. */
final class ScoreFile {
    private static final int MOST_COLUMNS = 200;
    private static final int LONGEST_CELL = 400;
    private static final List<String> SCORE_HEADINGS =
            List.of("score", "points", "mark", "marks", "grade", "result", "điểm", "điểm số");

    /** @param overflows it has more cells than the header, as a decimal comma gives without its quotes */
    record Row(long line, String email, String number, String score, boolean overflows) {}

    private ScoreFile() {}

    static List<Row> read(String text, WorkElsewhere.Column column) {
        Table table = Table.find(
                        text, cells -> cells.size() > 1 && cells.size() <= MOST_COLUMNS && namesStudents(cells))
                .orElseThrow(() -> Refusal.invalid("columns.noHeadings"));
        List<String> header = table.header();
        int email = indexOf(header, RosterColumn.EMAIL);
        int number = indexOf(header, RosterColumn.NUMBER);
        int score = scoreColumn(header, column.title(), Points.typed(column.points()));
        List<Row> rows = new ArrayList<>();
        RosterFile.forEachRow(table, row -> {
            if (!row.cells().equals(header)) {
                boolean overflows = Table.withoutEmptyEnd(row.cells()).size() > header.size();
                rows.add(new Row(row.line(), cell(row, email), cell(row, number), score(row, score), overflows));
                RosterFile.requireRoomFor(rows.size());
            }
        });
        return rows;
    }

    private static boolean namesStudents(List<String> cells) {
        return indexOf(cells, RosterColumn.EMAIL) >= 0 || indexOf(cells, RosterColumn.NUMBER) >= 0;
    }

    private static int indexOf(List<String> header, RosterColumn column) {
        return Iterables.indexOf(header, cell -> RosterColumn.headed(cell).equals(Optional.of(column)));
    }

    /** The one under the column's own title, or else under a word for a score, or else the only one that is left. */
    private static int scoreColumn(List<String> header, String title, String outOf) {
        List<String> others = header.stream()
                .filter(cell -> !cell.isEmpty()
                        && cell.length() <= LONGEST_CELL
                        && RosterColumn.headed(cell).isEmpty())
                .toList();
        List<String> found = Stream.<Predicate<String>>of(
                        cell -> says(cell, title, outOf),
                        cell -> SCORE_HEADINGS.stream().anyMatch(word -> says(cell, word, outOf)),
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

    /** Also as in "Oral /20", or Moodle's "Assignment: Oral (Real)". Another number would be another scale. */
    private static boolean says(String heading, String name, String outOf) {
        List<String> forms = Stream.of("", outOf, "out of" + outOf, "real")
                .map(unit -> RosterColumn.letters(name + unit))
                .toList();
        return Stream.of(heading, heading.substring(heading.indexOf(':') + 1))
                .map(RosterColumn::letters)
                .anyMatch(forms::contains);
    }

    /** A dash is how gradebooks write that there is none. */
    private static String score(Table.Row row, int column) {
        return cell(row, column).replaceFirst("^[-–—]$", "");
    }

    private static String cell(Table.Row row, int column) {
        return Ascii.truncate(CharMatcher.whitespace().trimFrom(row.cell(column)), LONGEST_CELL, "…");
    }
}
