package onbai.authoring.exchange.anki;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.HashBiMap;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.ImportLimits;
import onbai.platform.csv.Rows;
import onbai.platform.csv.Table.Row;

/** Rows of separated fields, which need no header row, and the {@code #key:value} lines that Anki puts above them. */
final class DeckFile {
    static final Pattern HEADER = Pattern.compile(
            "(?i)#(separator|html|tags|columns|notetype|deck|name|if matches|match scope|(?:guid|notetype|deck|tags) column):(.*)");

    static final int MOST_TITLE_ROWS = 5;

    private static final Pattern EXCEL_SEPARATOR = Pattern.compile("(?i)\"?sep=(.)\"?");
    private static final Map<String, Character> SEPARATORS =
            Map.of("tab", '\t', "comma", ',', "semicolon", ';', "pipe", '|', "colon", ':', "space", ' ');

    private final Map<String, String> headers = new HashMap<>();
    private final List<Integer> comments = new ArrayList<>();
    private final List<Long> misquotedLines = new ArrayList<>();
    private final List<String> lines;
    private final int titleLines;
    private final boolean hasComments;
    private final String body;
    private final char separator;
    private final List<Row> rows;

    /**
     * @param fromAnki whether {@code #} starts a comment even without Anki's own lines. In a spreadsheet it is text.
     * @param withoutSeparator what to say if it has none
     */
    DeckFile(String text, boolean fromAnki, String withoutSeparator) {
        lines = Splitter.on('\n').splitToList(text);
        titleLines = titleLines(lines);
        hasComments = fromAnki
                || lines.stream()
                        .skip(titleLines)
                        .takeWhile(line -> line.isBlank() || line.startsWith("#"))
                        .anyMatch(HEADER.asMatchPredicate());
        int headerLines = titleLines;
        for (String line : lines.subList(titleLines, lines.size())) {
            // A spreadsheet may have put quotes around the cells of such a line.
            Matcher header = HEADER.matcher(line.startsWith("\"#") ? line.replace("\"", "") : line);
            Matcher excel = EXCEL_SEPARATOR.matcher(line);
            if (header.matches()) {
                headers.put(header.group(1).toLowerCase(Locale.ROOT), header.group(2));
            } else if (excel.matches()) {
                headers.put("separator", excel.group(1));
            } else if (isComment(headerLines + 1)) {
                comments.add(headerLines + 1);
            } else if (!line.isBlank()) {
                break;
            }
            headerLines++;
        }
        // Emptied, so that the rows keep their line numbers.
        body = "\n".repeat(headerLines) + String.join("\n", lines.subList(headerLines, lines.size()));
        separator = headers.containsKey("separator")
                ? named(headers.get("separator"))
                : likeliestSeparator(withoutSeparator);
        rows = parse();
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

    /** Without comments and empty rows. */
    List<Row> rows() {
        return rows.stream().filter(row -> !isComment((int) row.line())).toList();
    }

    /** Tells of each line that may have been meant otherwise than it is read. */
    void warnOfLayout(Bank bank) {
        if (namesUnusedSeparator()) {
            bank.warn(
                    "#separator",
                    "No row holds this separator, so each is read as one field. Correct that line if they have several.");
        }
        for (int line : rowsInComments()) {
            bank.warn(
                    "line " + line,
                    "As in Anki, a line that starts with # is a comment. If it is a note, put its first field in quotes.");
        }
        for (long line : linesThatSplitFields()) {
            bank.warn(
                    "line " + line,
                    "A quoted field is not closed where it should be, so all quotes are read as text and each line as a note.");
        }
        if (titleLines > 0) {
            bank.warn("line 1", "What stands above #separator is left out.");
        }
    }

    /** Whether the file names a separator that it does not use, as when a spreadsheet has saved it with another. */
    private boolean namesUnusedSeparator() {
        return body.indexOf(separator) < 0 && !Rows.likeliestSeparators(body).isEmpty();
    }

    /** The line, if any, for whose sake quotes are read as text though some field seems to go on below its row. */
    private List<Long> linesThatSplitFields() {
        return rows.stream()
                        .flatMap(row -> row.cells().stream())
                        .anyMatch(cell ->
                                cell.startsWith("\"") && CharMatcher.is('"').countIn(cell) % 2 == 1)
                ? misquotedLines
                : List.of();
    }

    /** The lines of the comments that have several fields, and so may have been meant as notes. */
    private List<Integer> rowsInComments() {
        return Stream.concat(
                        comments.stream(),
                        rows.stream().map(row -> (int) row.line()).filter(this::isComment))
                .filter(line -> CharMatcher.is(separator)
                                .trimTrailingFrom(lines.get(line - 1))
                                .indexOf(separator)
                        >= 0)
                .toList();
    }

    private static int titleLines(List<String> lines) {
        List<String> above = lines.stream()
                .limit(MOST_TITLE_ROWS + 1)
                .takeWhile(line -> !line.startsWith("#") && !line.strip().contains("\t"))
                .toList();
        return above.size() < lines.size()
                        && lines.get(above.size()).toLowerCase(Locale.ROOT).startsWith("#separator:")
                        && !above.stream().allMatch(String::isBlank)
                ? above.size()
                : 0;
    }

    private boolean isComment(int line) {
        return hasComments && lines.get(line - 1).startsWith("#");
    }

    private List<Row> parse() {
        int most = ImportLimits.ENTRIES + Rows.SAMPLE;
        var quoted = new Rows(body, separator, true);
        try {
            return quoted.take(most);
        } catch (UncheckedIOException misquoted) {
            if (separator == '\t') {
                // Tab-separated files are often written with no quoting at all.
                misquotedLines.add(quoted.line());
                return new Rows(body, separator, false).take(most);
            }
            throw new BadInput(
                    "Line " + quoted.line()
                            + ": a quoted field is not closed where it should be. Put the whole field in"
                            + " quotes, and double each quote inside it.",
                    misquoted);
        }
    }

    private static char named(String value) {
        Character named = SEPARATORS.get(CharMatcher.anyOf(" \t,;").trimFrom(value.toLowerCase(Locale.ROOT)));
        String literal = value.isBlank() ? value : value.strip();
        if (named == null && (literal.length() != 1 || literal.equals("\""))) {
            throw new BadInput("#separator:" + value + " names no separator. Use tab, comma, semicolon or pipe.");
        }
        return named != null ? named : literal.charAt(0);
    }

    private static String nameOf(char separator) {
        return HashBiMap.create(SEPARATORS).inverse().getOrDefault(separator, String.valueOf(separator));
    }

    private char likeliestSeparator(String withoutSeparator) {
        List<Character> likeliest = Rows.likeliestSeparators(body);
        if (likeliest.isEmpty()) {
            throw new BadInput(withoutSeparator);
        } else if (likeliest.size() > 1) {
            throw new BadInput("The fields could be separated by "
                    + likeliest.stream().map(DeckFile::nameOf).collect(joining(" or by "))
                    + ". Say which in a first line, such as #separator:semicolon.");
        }
        return likeliest.get(0);
    }
}
