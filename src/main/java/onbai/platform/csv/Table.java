package onbai.platform.csv;

import com.google.common.collect.Iterables;
import java.io.UncheckedIOException;
import java.util.List;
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

    public static List<String> withoutEmptyEnd(List<String> cells) {
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isEmpty()) {
            end--;
        }
        return cells.subList(0, end);
    }
}
