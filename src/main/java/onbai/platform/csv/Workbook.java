package onbai.platform.csv;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import onbai.platform.web.Refusal;
import org.apache.commons.csv.CSVFormat;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads one sheet of an .xlsx file as CSV, in which each row keeps its number. */
final class Workbook {
    /** Of all the sheets that are read. A few bytes may repeat one long text many times. */
    private static final int MOST_CHARACTERS = 4_000_000;

    private static final int SIGNATURE_BYTES = 8;

    private int room = MOST_CHARACTERS;

    private Workbook() {}

    /** Also true of the older and the other formats, which {@link #read} refuses by name. */
    static boolean isOne(byte[] file) {
        return file.length >= SIGNATURE_BYTES
                && (ReadableWorkbook.isOOXMLZipHeader(file) || ReadableWorkbook.isOLE2Header(file));
    }

    /** The sheet that was open when it was saved, as for "Save as CSV". If that has no header, the one sheet that has. */
    static String read(byte[] file, Predicate<List<String>> isHeader) {
        if (ReadableWorkbook.isOLE2Header(file)) {
            throw Refusal.invalid("table.oldExcel");
        }
        try {
            var options = new ReadingOptions(WorkbookSurvey.of(file).hasFormats(), true);
            try (var book = new ReadableWorkbook(new ByteArrayInputStream(file), options)) {
                return new Workbook().choose(book, isHeader);
            }
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damaged) {
            // The library throws whatever its parsing runs into.
            throw Refusal.invalid("table.damaged");
        }
    }

    private String choose(ReadableWorkbook book, Predicate<List<String>> isHeader) throws IOException {
        Sheet open = book.getActiveSheet().orElseGet(book::getFirstSheet);
        String ofOpen = open.getVisibility() == SheetVisibility.VISIBLE ? text(open) : "";
        if (Table.find(ofOpen, isHeader).isPresent()) {
            return ofOpen;
        }
        Map<String, String> headed = new LinkedHashMap<>();
        for (Sheet sheet : book.getSheets().toList()) {
            if (sheet.getIndex() != open.getIndex() && sheet.getVisibility() == SheetVisibility.VISIBLE) {
                String text = text(sheet);
                Table.find(text, isHeader).ifPresent(table -> headed.put(sheet.getName(), text));
            }
        }
        if (headed.size() > 1) {
            throw Refusal.invalid(
                    "table.whichSheet", headed.keySet().stream().limit(5).collect(joining(", ")));
        }
        return headed.values().stream().findFirst().orElse(ofOpen);
    }

    private String text(Sheet sheet) throws IOException {
        var text = new StringBuilder();
        int written = 0;
        int number = 0;
        try (Stream<Row> rows = sheet.openStream()) {
            for (var each = rows.iterator(); each.hasNext(); ) {
                Row row = each.next();
                // A row need not say its number.
                number = Math.max(number + 1, row.getRowNum());
                List<String> cells = cells(row);
                if (!cells.isEmpty()) {
                    int skipped = number - written - 1;
                    spend(skipped);
                    text.append("\n".repeat(skipped));
                    CSVFormat.RFC4180.printRecord(text, cells.toArray());
                    written = number;
                }
            }
        }
        return text.toString();
    }

    /** Without the empty ones at the end, of which a formatted row may have thousands. */
    private List<String> cells(Row row) {
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < row.getCellCount(); i++) {
            String text = row.hasCell(i) ? CellText.of(row.getCell(i)) : "";
            if (!text.isEmpty()) {
                spend(text.length() + i - cells.size() + 1);
                cells.addAll(Collections.nCopies(i - cells.size(), ""));
                cells.add(text);
            }
        }
        return cells;
    }

    private void spend(int characters) {
        room -= characters;
        if (room < 0) {
            throw WorkbookSurvey.tooLarge();
        }
    }
}
