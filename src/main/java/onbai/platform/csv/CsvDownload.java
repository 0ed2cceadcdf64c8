package onbai.platform.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import jakarta.ws.rs.core.Response;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.nio.CharBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.platform.web.Download;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A table to download, in the form that spreadsheets open. */
public final class CsvDownload {
    /**
     * A spreadsheet that splits on semicolons or tabs starts a cell after each, and sees no quotes that open in the middle
     * of one. So a line break starts a cell too.
     */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[ \"\\f\\x0B]*+[=+\\-@])");

    /** Moodle's dash for no grade, and numbers with a sign. They do nothing in a spreadsheet, and an import needs them bare. */
    private static final Pattern NO_FORMULA = Pattern.compile(" *+[-+]?[\\d.,]*+ ?%? *+");

    private static final CharMatcher OTHER_SEPARATORS = CharMatcher.anyOf(";\t");
    private static final CSVFormat QUOTED =
            CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.ALL).get();
    private static final Pattern UNSAFE_IN_A_NAME = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    private static final int LONGEST_NAME = 60;

    private final Appendable out;

    CsvDownload(Appendable out) {
        this.out = out;
    }

    /** The file is called {@code subject-kind.csv}. The subject may be any text. */
    public static Response of(String subject, String kind, Consumer<CsvDownload> rows) {
        return of(subject, kind, true, rows);
    }

    /** For another program to import. {@code marked} is false if that cannot read a byte order mark. */
    public static Response forImport(String subject, String kind, boolean marked, Stream<List<String>> rows) {
        return of(subject, kind, marked, csv -> rows.forEach(csv::importedRow));
    }

    /** Whether {@link #forImport} puts an apostrophe in this cell. */
    public static boolean guardsInImport(String cell) {
        return FORMULA.matcher(cell).find() && !NO_FORMULA.matcher(cell).matches();
    }

    private static Response of(String subject, String kind, boolean marked, Consumer<CsvDownload> rows) {
        return Download.of(fileName(subject, kind), "text/csv;charset=UTF-8", bytes -> {
            var text = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            // Excel reads UTF-8 only after a byte order mark.
            text.write(marked ? "\uFEFF" : "");
            rows.accept(new CsvDownload(text));
            text.flush();
        });
    }

    /** A null is an empty cell. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
    public void row(List<?> cells) {
        boolean first = true;
        for (Object cell : cells) {
            print(cell instanceof String text ? FORMULA.matcher(text).replaceAll("$1'") : cell, first);
            first = false;
        }
        Uncheck.run(() -> CSVFormat.EXCEL.println(out));
    }

    void importedRow(List<String> cells) {
        // Only a String is guarded.
        row(Lists.transform(cells, cell -> NO_FORMULA.matcher(cell).matches() ? CharBuffer.wrap(cell) : cell));
    }

    /** The quotes keep a cell whole in a spreadsheet that splits on several separators at once. */
    private void print(@Nullable Object cell, boolean first) {
        boolean quoted = cell instanceof String text && OTHER_SEPARATORS.matchesAnyOf(text);
        Uncheck.run(() -> (quoted ? QUOTED : CSVFormat.EXCEL).print(cell, out, first));
    }

    private static String fileName(String subject, String kind) {
        String start = subject.substring(0, Math.min(subject.length(), LONGEST_NAME));
        return UNSAFE_IN_A_NAME.matcher(start + " " + kind).replaceAll("-").replaceFirst("^-", "") + ".csv";
    }
}
