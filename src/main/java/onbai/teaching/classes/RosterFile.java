package onbai.teaching.classes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.learning.enrolment.Cohorts;
import onbai.platform.csv.Table;
import onbai.platform.mail.Address;
import onbai.platform.web.Refusal;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Reads a class list as spreadsheets save it. A fault of the file is refused; a fault of one row marks that row. */
public final class RosterFile {
    public static final int MOST_BYTES = 1_000_000;
    static final int MOST_STUDENTS = 10_000;

    private static final int MOST_COLUMNS = 200;

    /** Past every limit of a row. Normalising takes quadratic time on a long run of accents. */
    private static final int LONGEST_CELL = 400;

    private static final Pattern WHOLE_NUMBER = Pattern.compile("^(\\d+)[.,]00?$");

    private final List<String> headings;
    private final Map<RosterColumn, Integer> columns = new EnumMap<>(RosterColumn.class);

    private RosterFile(List<String> headings) {
        this.headings = headings;
        for (int i = 0; i < headings.size(); i++) {
            int index = i;
            Integer earlier = RosterColumn.headed(headings.get(i))
                    .map(column -> columns.put(column, index))
                    .orElse(null);
            if (earlier != null) {
                throw Refusal.invalid("roster.twoColumns", headings.get(earlier), headings.get(i));
            }
        }
    }

    /** What a form gives of a table: its file, or else what was pasted. */
    public static String textOf(@Nullable FileUpload file, String pasted) throws IOException {
        if (file != null && file.size() > MOST_BYTES) {
            throw new Refusal(413, "roster.tooLarge");
        }
        String text = file == null || file.size() == 0 ? pasted : decode(Files.readAllBytes(file.uploadedFile()));
        if (text.isBlank()) {
            throw Refusal.invalid("roster.nothingGiven");
        }
        return text;
    }

    /** UTF-8, or the UTF-16 of Excel's "Unicode text". */
    static String decode(byte[] file) {
        try (var bytes = BOMInputStream.builder()
                .setByteArray(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Charset charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : UTF_8;
            return charset.newDecoder()
                    .decode(ByteBuffer.wrap(bytes.readAllBytes()))
                    .toString();
        } catch (CharacterCodingException e) {
            throw Refusal.invalid("roster.notUtf8");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<RosterRow> read(String text) {
        if (text.indexOf('\0') >= 0) {
            throw Refusal.invalid("roster.notUtf8");
        }
        // A line above the table, such as "Class:,K68", may pass for a single heading.
        Table table = find(text, 2).or(() -> find(text, 1)).orElseThrow(() -> Refusal.invalid("roster.noHeadings"));
        List<RosterRow> rows = new RosterFile(tidy(table.header())).rows(table);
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

    private static Optional<Table> find(String text, int fewestHeadings) {
        return Table.find(text, cells -> {
            List<RosterColumn> known = cells.stream()
                    .limit(MOST_COLUMNS)
                    .flatMap(cell -> RosterColumn.headed(cell).stream())
                    .toList();
            return known.size() >= fewestHeadings && !known.equals(List.of(RosterColumn.COHORT));
        });
    }

    private List<RosterRow> rows(Table table) {
        List<RosterRow> rows = new ArrayList<>();
        try {
            table.forEachRow(row -> {
                List<String> cells = tidy(row.cells());
                if (!cells.isEmpty() && !cells.equals(headings)) {
                    rows.add(row(row.line(), cells));
                }
                if (rows.size() > MOST_STUDENTS) {
                    throw Refusal.invalid("roster.tooManyRows", MOST_STUDENTS);
                }
            });
        } catch (UncheckedIOException unclosedQuote) {
            throw Refusal.invalid(
                    "roster.unclosedQuote",
                    rows.isEmpty() ? 1 : rows.get(rows.size() - 1).line());
        }
        return rows;
    }

    private RosterRow row(long line, List<String> cells) {
        var row = new RosterRow(
                line,
                name(cells),
                Address.key(cell(cells, RosterColumn.EMAIL).toLowerCase(Locale.ROOT)),
                WHOLE_NUMBER.matcher(cell(cells, RosterColumn.NUMBER)).replaceFirst("$1"),
                cell(cells, RosterColumn.COHORT),
                null);
        return cells.size() > headings.size() ? row.refused("roster.extraCells") : row;
    }

    private String name(List<String> cells) {
        Integer full = columns.get(RosterColumn.FULL_NAME);
        // Vietnamese lists often merge one heading over two columns: family name, then given name.
        Stream<String> parts = full != null
                ? Stream.of(at(cells, full), at(headings, full + 1).isEmpty() ? at(cells, full + 1) : "")
                : Stream.of(RosterColumn.VIETNAMESE_FAMILY_NAME, RosterColumn.NAME, RosterColumn.FAMILY_NAME)
                        .map(column -> cell(cells, column));
        return parts.filter(part -> !part.isEmpty()).collect(joining(" "));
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

    private String cell(List<String> cells, RosterColumn column) {
        return at(cells, columns.getOrDefault(column, Integer.MAX_VALUE));
    }

    private static String at(List<String> cells, int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    /** Tidied, and without the empty cells at the end. */
    private static List<String> tidy(List<String> raw) {
        List<String> cells = new ArrayList<>();
        raw.stream().limit(MOST_COLUMNS).forEach(cell -> {
            String spaced = Cohorts.SPACE.trimAndCollapseFrom(cell, ' ');
            cells.add(Normalizer.normalize(
                    spaced.substring(0, Math.min(spaced.length(), LONGEST_CELL)), Normalizer.Form.NFC));
        });
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }
}
