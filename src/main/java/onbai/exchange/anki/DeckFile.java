package onbai.exchange.anki;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.exchange.bank.BadInput;
import onbai.exchange.bank.ImportLimits;
import onbai.platform.csv.Table.Row;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Rows of separated fields, which need no header row, and the {@code #key:value} lines that Anki puts above them. */
final class DeckFile {
    static final Pattern HEADER = Pattern.compile(
            "(?i)#(separator|html|tags|columns|notetype|deck|name|if matches|(?:guid|notetype|deck|tags) column):(.*)");

    private static final Pattern EXCEL_SEPARATOR = Pattern.compile("(?i)\"?sep=(.)\"?");
    private static final Map<String, Character> SEPARATORS =
            Map.of("tab", '\t', "comma", ',', "semicolon", ';', "pipe", '|', "colon", ':', "space", ' ');
    private static final int SAMPLE_ROWS = 200;

    private final Map<String, String> headers = new HashMap<>();
    private final String body;
    private final char separator;
    private int headerLines;

    DeckFile(String text) {
        int start = 0;
        for (String line : Splitter.on('\n').split(text)) {
            Matcher header = HEADER.matcher(line);
            Matcher excel = EXCEL_SEPARATOR.matcher(line);
            if (header.matches()) {
                headers.put(header.group(1).toLowerCase(Locale.ROOT), header.group(2));
            } else if (excel.matches()) {
                headers.put("separator", excel.group(1));
            } else if (!line.isBlank()) {
                break;
            }
            start = Math.min(text.length(), start + line.length() + 1);
            headerLines++;
        }
        body = text.substring(start);
        separator = headers.containsKey("separator") ? named(headers.get("separator")) : likeliestSeparator();
    }

    /** Empty if it is absent. A spreadsheet pads these lines with separators. */
    String header(String key) {
        return CharMatcher.is(separator)
                .trimTrailingFrom(headers.getOrDefault(key, ""))
                .strip();
    }

    List<String> columnNames() {
        return Splitter.on(separator).trimResults().splitToList(header("columns"));
    }

    static long filledCells(Row row) {
        return row.cells().stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** Without the empty ones. */
    List<Row> rows() {
        try {
            return rows(separator, '"', ImportLimits.ENTRIES + SAMPLE_ROWS);
        } catch (BadInput misquoted) {
            if (separator != '\t') {
                throw misquoted;
            }
            // Tab-separated files are often written with no quoting at all.
            return rows(separator, null, ImportLimits.ENTRIES + SAMPLE_ROWS);
        }
    }

    private List<Row> rows(char between, @Nullable Character quote, int most) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(between)
                .setQuote(quote)
                .setIgnoreSurroundingSpaces(between != ' ')
                .get();
        List<Row> rows = new ArrayList<>();
        long line = headerLines + 1L;
        try (CSVParser parser = CSVParser.parse(body, format)) {
            for (Iterator<CSVRecord> records = parser.iterator(); rows.size() < most && records.hasNext(); ) {
                Row row = new Row(
                        line,
                        records.next().stream()
                                .map(CharMatcher.whitespace()::trimFrom)
                                .toList());
                if (filledCells(row) > 0) {
                    rows.add(row);
                }
                line = headerLines + parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadInput(
                    "Line " + line + ": a quoted field is not closed where it should be. Put the whole field in"
                            + " quotes, and double each quote inside it.",
                    e);
        }
        return rows;
    }

    private static char named(String value) {
        Character named = SEPARATORS.get(CharMatcher.anyOf(" \t,;").trimFrom(value.toLowerCase(Locale.ROOT)));
        String literal = value.isBlank() ? value : value.strip();
        if (named == null && (literal.length() != 1 || literal.equals("\""))) {
            throw new BadInput("#separator:" + value + " names no separator. Use tab, comma, semicolon or pipe.");
        }
        return named != null ? named : literal.charAt(0);
    }

    /** The one that gives most rows the same number of fields. Prose holds no tabs, so a tab wins if it comes close. */
    private char likeliestSeparator() {
        Map<Character, Long> scores = new TreeMap<>();
        List.of('\t', ',', ';', '|').forEach(candidate -> scores.put(candidate, evenRows(candidate)));
        long best = Collections.max(scores.values());
        if (best == 0) {
            throw new BadInput("This is no deck or question bank that can be read: it has no questions, and no tab,"
                    + " comma or semicolon between fronts and backs. If you know its format, name it with --format.");
        }
        if (2 * scores.getOrDefault('\t', 0L) >= best) {
            return '\t';
        }
        scores.values().removeIf(score -> score < best);
        if (scores.size() > 1) {
            throw new BadInput("The fields could be separated by any of " + scores.keySet()
                    + ". Say which in a first line, such as #separator:semicolon.");
        }
        return scores.keySet().iterator().next();
    }

    private long evenRows(char candidate) {
        try {
            return 2 * commonestWidth(rows(candidate, '"', SAMPLE_ROWS));
        } catch (BadInput misquoted) {
            return commonestWidth(rows(candidate, null, SAMPLE_ROWS));
        }
    }

    private static long commonestWidth(List<Row> rows) {
        return rows.stream()
                .map(row -> row.cells().size())
                .filter(width -> width > 1)
                .collect(groupingBy(width -> width, counting()))
                .values()
                .stream()
                .reduce(0L, Math::max);
    }
}
