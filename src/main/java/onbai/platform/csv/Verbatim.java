package onbai.platform.csv;

import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** For writing a table back: it follows a {@link Table} through its text, and gives each cell the spaces that it had. */
public final class Verbatim {
    private Iterator<Table.Row> rows;
    private Table.Row reached = new Table.Row(0, List.of());

    public Verbatim(Table table, String text) {
        rows = new Rows(text, table.separator(), true, Rows.Reading.VERBATIM);
    }

    /** Rows must come in their order. From one that cannot be read with its spaces on, cells stay trimmed. */
    public List<String> cellsOf(Table.Row trimmed) {
        readTo(trimmed.line());
        Table.Row written = reached.line() == trimmed.line() ? reached : trimmed;
        return IntStream.range(0, trimmed.cells().size())
                .mapToObj(i -> written.cell(i).strip().equals(trimmed.cell(i)) ? written.cell(i) : trimmed.cell(i))
                .toList();
    }

    private void readTo(long line) {
        try {
            while (reached.line() < line && rows.hasNext()) {
                reached = rows.next();
            }
        } catch (UncheckedIOException spaceAroundQuotes) {
            rows = Collections.emptyIterator();
        }
    }
}
