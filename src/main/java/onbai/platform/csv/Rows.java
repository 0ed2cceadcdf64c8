package onbai.platform.csv;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.CharMatcher;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import com.google.common.collect.Maps;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import onbai.platform.csv.Table.Row;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The rows of a text that are not empty. At a misplaced quote it throws {@link UncheckedIOException}. */
public final class Rows extends AbstractIterator<Row> {
    public static final int SAMPLE = 200;
    static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final CharMatcher BOM = CharMatcher.is('\uFEFF');
    private static final CharMatcher PADDING = CharMatcher.whitespace().or(BOM);

    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private final Reading reading;
    private long line;

    /** A sheet numbers its rows, of which one may take several lines. {@code VERBATIM} does so too, and trims no cell. */
    enum Reading {
        LINES,
        SHEET,
        VERBATIM
    }

    /** @param quoted false if a quote is a character like any other */
    public Rows(String text, char separator, boolean quoted) {
        this(text, separator, quoted, Reading.LINES);
    }

    Rows(String text, char separator, boolean quoted, Reading reading) {
        this.reading = reading;
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setQuote(quoted ? Character.valueOf('"') : null)
                .setIgnoreSurroundingSpaces(separator != ' ' && reading != Reading.VERBATIM)
                .get();
        parser = Uncheck.get(() -> CSVParser.parse(BOM.trimLeadingFrom(text), format));
        records = parser.iterator();
    }

    /**
     * For a table that may have no header: the separator that gives most rows the same number of cells. There is none if
     * no row splits, and there are several if the text is ambiguous. Prose holds no tabs, so a tab wins if it comes close.
     */
    public static List<Character> likeliestSeparators(String text) {
        Map<Character, Long> scores = Maps.toMap(SEPARATORS, separator -> score(text, separator));
        long best = Math.max(1, Collections.max(scores.values()));
        return 2 * scores.getOrDefault('\t', 0L) >= best
                ? List.of('\t')
                : List.copyOf(Maps.filterValues(scores, score -> score == best).keySet());
    }

    private static long score(String text, char separator) {
        try {
            return 2 * new Rows(text, separator, true).evenRows();
        } catch (UncheckedIOException misquoted) {
            return new Rows(text, separator, false).evenRows();
        }
    }

    private long evenRows() {
        return take(SAMPLE).stream()
                .map(row -> row.cells().size())
                .filter(width -> width > 1)
                .collect(groupingBy(width -> width, counting()))
                .values()
                .stream()
                .reduce(0L, Math::max);
    }

    public List<Row> take(int most) {
        return ImmutableList.copyOf(Iterators.limit(this, most));
    }

    /** Where the row that was last read, or could not be read, starts. */
    public long line() {
        return line;
    }

    @Override
    protected @Nullable Row computeNext() {
        while (true) {
            line = (reading == Reading.LINES ? parser.getCurrentLineNumber() : parser.getRecordNumber()) + 1;
            if (!records.hasNext()) {
                return endOfData();
            }
            String[] cells = records.next().values();
            boolean empty = true;
            for (int i = 0; i < cells.length; i++) {
                empty &= PADDING.matchesAllOf(cells[i]);
                cells[i] = reading == Reading.VERBATIM ? cells[i] : PADDING.trimFrom(cells[i]);
            }
            if (!empty) {
                return new Row(line, List.of(cells));
            }
        }
    }
}
