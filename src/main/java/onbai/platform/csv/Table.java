package onbai.platform.csv;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table under a known header, whatever its separator and whatever stands above the header. */
public final class Table {
    private static final int MOST_ROWS_ABOVE_HEADER = 20;
    private static final CharMatcher PADDING = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

    /** {@code line} is where the row starts in the file, from 1. Cells are trimmed. */
    public record Row(long line, List<String> cells) {
        /** Empty where the row is too short or the column is -1. */
        public String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private List<String> header = List.of();

    private Table(String text, char separator) {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setLenientEof(false)
                .get();
        try {
            parser = CSVParser.parse(CharMatcher.is('\uFEFF').trimLeadingFrom(text), format);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        records = parser.iterator();
    }

    /** Tries comma, semicolon and tab, and takes the first with which an early row passes for the header. */
    public static Optional<Table> find(String text, Predicate<List<String>> isHeader) {
        for (char separator : new char[] {',', ';', '\t'}) {
            Table table = new Table(text, separator);
            try {
                for (int above = 0; above <= MOST_ROWS_ABOVE_HEADER && table.records.hasNext(); above++) {
                    table.header = cells(table.records.next());
                    if (isHeader.test(table.header)) {
                        return Optional.of(table);
                    }
                }
            } catch (UncheckedIOException quotesDoNotFitThisSeparator) {
                // The next separator may fit.
            }
        }
        return Optional.empty();
    }

    public List<String> header() {
        return header;
    }

    /**
     * Reads on from the header, passing over empty rows.
     *
     * @throws UncheckedIOException at a quote that is never closed, naming its line
     */
    public void forEachRow(Consumer<Row> sink) {
        for (long line = parser.getCurrentLineNumber() + 1;
                records.hasNext();
                line = parser.getCurrentLineNumber() + 1) {
            List<String> cells = cells(records.next());
            if (!cells.stream().allMatch(String::isEmpty)) {
                sink.accept(new Row(line, cells));
            }
        }
    }

    private static List<String> cells(CSVRecord record) {
        return record.stream().map(PADDING::trimFrom).toList();
    }
}
