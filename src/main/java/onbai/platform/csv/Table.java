package onbai.platform.csv;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A table under a known header, whatever its separator and whatever stands above the header. */
public record Table(List<String> header, Rows rest) {
    private static final int MOST_ROWS_ABOVE_HEADER = 20;

    /** {@code line} is where the row starts in the file, from 1. Cells are trimmed. */
    public record Row(long line, List<String> cells) {
        /** Empty where the row is too short or the column is -1. */
        public String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    /** Takes the first separator with which an early row passes for the header. */
    public static Optional<Table> find(String text, Predicate<List<String>> isHeader) {
        for (char separator : Rows.SEPARATORS) {
            var rows = new Rows(text, separator, true);
            try {
                for (int above = 0; above <= MOST_ROWS_ABOVE_HEADER && rows.hasNext(); above++) {
                    Row row = Objects.requireNonNull(rows.next());
                    if (isHeader.test(row.cells())) {
                        return Optional.of(new Table(row.cells(), rows));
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
}
