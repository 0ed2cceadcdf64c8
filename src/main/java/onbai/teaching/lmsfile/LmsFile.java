package onbai.teaching.lmsfile;

import com.google.common.base.CharMatcher;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.platform.csv.Table;
import onbai.platform.csv.Verbatim;
import onbai.platform.web.Refusal;
import onbai.teaching.rosterfile.RosterColumn;
import onbai.teaching.rosterfile.RosterFile;
import onbai.teaching.rosterfile.RosterHeadings;
import onbai.teaching.rosterfile.RosterRow;
import org.jspecify.annotations.Nullable;

/**
 * The gradebook that an LMS has exported, with each cell as it was written.
 *
 * @param columns those from which its import reads scores
 * @param rows all below the header
 */
public record LmsFile(LmsFormat lms, List<String> header, List<Column> columns, List<Row> rows) {
    static final int MOST_COLUMNS = 300;

    private static final int LONGEST_HEADING = 400;

    /** Beside those of its students. */
    private static final int CANVAS_OWN_ROWS = 3;

    /**
     * One that can be filled.
     *
     * @param titles what it may be called in the course; none if only a person should choose it
     * @param maximum null where the file does not say
     */
    public record Column(
            int index,
            String heading,
            List<String> titles,
            @Nullable BigDecimal maximum) {}

    /** {@code person} is null for a row that is about nobody, such as Canvas's {@code pointsPossible}. */
    record Row(List<String> cells, @Nullable RosterRow person, boolean pointsPossible) {
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }

    static LmsFile read(String text) {
        Table table = Table.find(text, LmsFile::isHeader).orElseThrow(() -> Refusal.invalid("lmsfile.notAnExport"));
        List<String> headings = Table.withoutEmptyEnd(table.header());
        if (headings.size() > MOST_COLUMNS) {
            throw Refusal.invalid("lmsfile.tooManyColumns", MOST_COLUMNS);
        }
        var people = new RosterHeadings(headings);
        if (!people.identify()) {
            throw Refusal.invalid("lmsfile.noIdentity");
        }
        LmsFormat lms = people.areCanvas() ? LmsFormat.CANVAS : LmsFormat.MOODLE;
        var verbatim = new Verbatim(table, text);
        List<Row> rows = new ArrayList<>();
        RosterFile.forEachRow(table, row -> {
            int width = Table.withoutEmptyEnd(row.cells()).size();
            if (people.repeatIn(row)) {
                return;
            } else if (width > headings.size()) {
                // The scores would land under other headings, and neither import takes such a row.
                throw Refusal.invalid("lmsfile.extraCells", row.line());
            }
            rows.add(new Row(
                    new PackedCells(verbatim.cellsOf(row).subList(0, width)),
                    people.student(row).orElse(null),
                    people.isPointsPossible(row)));
            RosterFile.requireRoomFor(rows.size() - CANVAS_OWN_ROWS);
        });
        var file = new LmsFile(lms, headings, columns(lms, headings, rows), rows);
        if (file.people().isEmpty()) {
            throw Refusal.invalid("roster.noRows");
        }
        return file;
    }

    List<RosterRow> people() {
        return rows.stream().flatMap(row -> Stream.ofNullable(row.person())).toList();
    }

    Optional<Column> column(int index) {
        return columns.stream().filter(column -> column.index() == index).findFirst();
    }

    private static boolean isHeader(List<String> cells) {
        return RosterHeadings.areIn(cells, 1)
                && cells.stream()
                        .limit(MOST_COLUMNS)
                        .filter(cell -> cell.length() <= LONGEST_HEADING)
                        .anyMatch(cell -> LmsFormat.isMoodles(plain(cell))
                                || RosterColumn.headed(cell).equals(Optional.of(RosterColumn.CANVAS_LOGIN)));
    }

    /** With ordinary spaces and brackets. */
    private static String plain(String heading) {
        return CharMatcher.whitespace().collapseFrom(Normalizer.normalize(heading, Normalizer.Form.NFKC), ' ');
    }

    private static List<Column> columns(LmsFormat lms, List<String> headings, List<Row> rows) {
        Optional<Row> possible = rows.stream().filter(Row::pointsPossible).findFirst();
        if (lms == LmsFormat.CANVAS && possible.isEmpty()) {
            throw Refusal.invalid("lmsfile.noPointsPossible");
        }
        return IntStream.range(0, headings.size())
                .filter(i -> headings.get(i).length() <= LONGEST_HEADING)
                .mapToObj(i -> lms.column(
                        i,
                        plain(headings.get(i)),
                        possible.map(row -> row.cell(i).strip()).orElse("")))
                .flatMap(Optional::stream)
                .toList();
    }
}
