package onbai.platform.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.core.Response;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import onbai.platform.web.Download;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.function.Uncheck;

/** A table to download, in the form that spreadsheets open. */
public final class CsvDownload {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]");
    private static final Pattern UNSAFE_IN_A_NAME = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    private static final int LONGEST_NAME = 60;

    private final CSVPrinter printer;

    private CsvDownload(CSVPrinter printer) {
        this.printer = printer;
    }

    /** The file is called {@code subject-kind.csv}. The subject may be any text. */
    public static Response of(String subject, String kind, Consumer<CsvDownload> rows) {
        return Download.of(fileName(subject, kind), "text/csv;charset=UTF-8", bytes -> {
            var text = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            // Excel reads UTF-8 only after a byte order mark.
            text.write('\uFEFF');
            rows.accept(new CsvDownload(new CSVPrinter(text, CSVFormat.EXCEL)));
            text.flush();
        });
    }

    /** A null is an empty cell. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
    public void row(List<?> cells) {
        for (Object cell : cells) {
            boolean formula =
                    cell instanceof String text && FORMULA.matcher(text).lookingAt();
            Uncheck.accept(printer::print, formula ? "'" + cell : cell);
        }
        Uncheck.run(printer::println);
    }

    private static String fileName(String subject, String kind) {
        String start = subject.substring(0, Math.min(subject.length(), LONGEST_NAME));
        return UNSAFE_IN_A_NAME.matcher(start + " " + kind).replaceAll("-").replaceFirst("^-", "") + ".csv";
    }
}
