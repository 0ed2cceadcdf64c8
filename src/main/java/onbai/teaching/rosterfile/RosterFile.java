package onbai.teaching.rosterfile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import onbai.platform.csv.Table;
import onbai.platform.csv.TableFile;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Reads a class list as spreadsheets save it. A fault of the file is refused; a fault of one row marks that row. */
public final class RosterFile {
    public static final int MOST_STUDENTS = 10_000;

    private RosterFile() {}

    /** What a form gives of any table of students: its file, or else what was pasted. */
    public static String textOf(@Nullable FileUpload file, String pasted) throws IOException {
        return TableFile.textOf(file, pasted, RosterFile::isHeader);
    }

    public static String textOf(byte[] file) {
        return TableFile.textOf(file, RosterFile::isHeader);
    }

    /** Goes through any table of students. A fault of its quotation marks is refused. */
    public static void forEachRow(Table table, Consumer<Table.Row> sink) {
        try {
            table.forEachRow(sink);
        } catch (UncheckedIOException unclosedQuote) {
            throw Refusal.invalid("roster.unclosedQuote", table.rest().line() - 1);
        }
    }

    public static void requireRoomFor(int students) {
        if (students > MOST_STUDENTS) {
            throw Refusal.invalid("roster.tooManyRows", MOST_STUDENTS);
        }
    }

    public static List<RosterRow> read(String text) {
        Table table = find(text, 2).or(() -> find(text, 1)).orElseThrow(() -> Refusal.invalid("roster.noHeadings"));
        List<RosterRow> rows = rows(table);
        if (rows.isEmpty()) {
            throw Refusal.invalid("roster.noRows");
        }
        boolean identifies = rows.stream().anyMatch(RosterRow::isIdentified);
        Map<List<String>, Long> firstLines = new HashMap<>();
        return rows.stream()
                .map(row -> row.isIdentified() || (!identifies && !row.name().isEmpty())
                        ? row.checked()
                        : row.refused(identifies ? "roster.unidentified" : "roster.noName"))
                .map(row -> row.problem() == null ? unlessRepeated(row, firstLines) : row)
                .toList();
    }

    private static boolean isHeader(List<String> cells) {
        return RosterHeadings.areIn(cells, 1);
    }

    private static Optional<Table> find(String text, int fewestHeadings) {
        return Table.find(text, cells -> RosterHeadings.areIn(cells, fewestHeadings));
    }

    private static List<RosterRow> rows(Table table) {
        var headings = new RosterHeadings(table.header());
        List<RosterRow> rows = new ArrayList<>();
        forEachRow(table, row -> {
            headings.student(row).ifPresent(rows::add);
            requireRoomFor(rows.size());
        });
        return rows;
    }

    private static RosterRow unlessRepeated(RosterRow row, Map<List<String>, Long> firstLines) {
        List<List<String>> keys = Stream.of(
                        List.of("email", row.email()),
                        List.of("number", row.number()),
                        List.of("name", row.isIdentified() ? "" : row.name()))
                .filter(key -> !key.get(1).isEmpty())
                .toList();
        for (List<String> key : keys) {
            Long first = firstLines.get(key);
            if (first != null) {
                return row.refused("roster.repeated", key.get(1), first);
            }
        }
        keys.forEach(key -> firstLines.put(key, row.line()));
        return row;
    }
}
