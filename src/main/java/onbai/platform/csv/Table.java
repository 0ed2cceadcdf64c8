package onbai.platform.csv;

import com.google.common.collect.Iterables;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A table under a known header, whatever its separator and whatever stands above the header. */
public record Table(List<String> header, char separator, Rows rest) {
    private static final int MOST_ROWS_ABOVE_HEADER = 20;

    /** Moodle offers it. Prose has it too, so it is tried last, and must part a header into this many cells. */
    private static final char COLON = ':';

    private static final int FEWEST_BETWEEN_COLONS = 4;

    /** {@code line} is its number as a spreadsheet shows it, from 1. Cells are trimmed. */
    public record Row(long line, List<String> cells) {
        /** Empty where the row is too short or the column is -1. */
        public String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    /** Takes the first separator with which an early row passes for the header. */
    public static Optional<Table> find(String text, Predicate<List<String>> isHeader) {
        for (char separator : Iterables.concat(Rows.SEPARATORS, List.of(COLON))) {
            var rows = new Rows(text, separator, true, Rows.Reading.SHEET);
            try {
                for (int above = 0; above <= MOST_ROWS_ABOVE_HEADER && rows.hasNext(); above++) {
                    Row row = Objects.requireNonNull(rows.next());
                    if ((separator != COLON || row.cells().size() >= FEWEST_BETWEEN_COLONS)
                            && isHeader.test(row.cells())) {
                        return Optional.of(new Table(row.cells(), separator, rows));
                    }
                }
            } catch (UncheckedIOException quotesDoNotFitThisSeparator) {
                // The next separator may fit.
            }
        }
        return Optional.empty();
    }

    /**
     * Reads on from the header, passing over empty rows.
     *
     * @throws UncheckedIOException at a misplaced quote, naming its line
     */
    public void forEachRow(Consumer<Row> sink) {
        rest.forEachRemaining(sink);
    }

    /** For writing a table back: the rows of its text by their numbers, with the spaces that their cells had. */
    public Map<Long, List<String>> verbatim(String text) {
        Map<Long, List<String>> rows = new HashMap<>();
        try {
            new Rows(text, separator, true, Rows.Reading.VERBATIM)
                    .forEachRemaining(row -> rows.put(row.line(), row.cells()));
        } catch (UncheckedIOException spaceAroundQuotes) {
            rows.clear();
        }
        return rows;
    }
}
