package onbai.teaching.rosterfile;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.learning.enrolment.Cohorts;
import onbai.platform.csv.Table;
import onbai.platform.web.Refusal;

/** The headings of a table of students, by which it tells whom a row is about. It knows Canvas's ways too. */
public final class RosterHeadings {
    static final int MOST_COLUMNS = 200;

    /** Past every limit of a row. Normalising takes quadratic time on a long run of accents. */
    private static final int LONGEST_CELL = 400;

    private static final Pattern WHOLE_NUMBER = Pattern.compile("^(\\d+)[.,]00?$");

    /** What Canvas gives its test student as a login, in any language. */
    private static final Pattern MADE_UP_LOGIN = Pattern.compile("[0-9a-f]{32,}");

    private static final Pattern POSTING_POLICY = Pattern.compile("(?i)(Muted|Manual Posting.*)?");

    private final List<String> headings;
    private final Map<RosterColumn, Integer> columns = new EnumMap<>(RosterColumn.class);

    public RosterHeadings(List<String> header) {
        headings = tidy(header);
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

    /** Whether this row heads a table of students. A line above it, such as "Class:,K68", may pass for one heading. */
    public static boolean areIn(List<String> cells, int fewest) {
        List<RosterColumn> known = cells.stream()
                .limit(MOST_COLUMNS)
                .flatMap(cell -> RosterColumn.headed(cell).stream())
                .toList();
        return known.size() >= fewest && !known.equals(List.of(RosterColumn.COHORT));
    }

    public boolean areCanvas() {
        return columns.containsKey(RosterColumn.CANVAS_LOGIN);
    }

    /** Whether a row of this table can be told by more than a name. */
    public boolean identify() {
        return areCanvas() || columns.containsKey(RosterColumn.EMAIL) || columns.containsKey(RosterColumn.NUMBER);
    }

    public boolean isPointsPossible(Table.Row row) {
        return isPointsPossible(tidy(row.cells()));
    }

    /** The headings again, as where two files were joined. */
    public boolean repeatIn(Table.Row row) {
        return tidy(row.cells()).equals(headings);
    }

    /** Empty for a row that is about nobody. What it holds is not checked yet. */
    public Optional<RosterRow> student(Table.Row given) {
        List<String> cells = tidy(given.cells());
        if (cells.isEmpty() || cells.equals(headings) || isPointsPossible(cells) || isCanvasOwn(cells)) {
            return Optional.empty();
        }
        // A school's logins are addresses or IDs. A teacher without the right to see SIS IDs gets nothing else.
        String login = cell(cells, RosterColumn.CANVAS_LOGIN);
        String email = either(cell(cells, RosterColumn.EMAIL), login.contains("@") ? login : "");
        String number = either(cell(cells, RosterColumn.NUMBER), login.contains("@") ? "" : login);
        var row = new RosterRow(
                given.line(),
                name(cells),
                StudentKeys.address(email),
                WHOLE_NUMBER.matcher(number).replaceFirst("$1"),
                cell(cells, RosterColumn.COHORT),
                null);
        return Optional.of(cells.size() > headings.size() ? row.refused("roster.extraCells") : row);
    }

    private boolean isPointsPossible(List<String> cells) {
        return areCanvas()
                && cell(cells, RosterColumn.CANVAS_LOGIN).isEmpty()
                && cells.stream().anyMatch("Points Possible"::equalsIgnoreCase);
    }

    /** The row that says how marks are posted, or the student that Canvas makes for a teacher's trial. */
    private boolean isCanvasOwn(List<String> cells) {
        String login = cell(cells, RosterColumn.CANVAS_LOGIN);
        boolean testStudent = cell(cells, RosterColumn.NUMBER).isEmpty()
                && (MADE_UP_LOGIN.matcher(login).matches() || name(cells).equals("Test Student"));
        return areCanvas() && (testStudent || cells.stream().allMatch(POSTING_POLICY.asMatchPredicate()));
    }

    private String name(List<String> cells) {
        Integer full = columns.get(RosterColumn.FULL_NAME);
        Stream<String> parts;
        if (full == null) {
            parts = Stream.of(RosterColumn.VIETNAMESE_FAMILY_NAME, RosterColumn.NAME, RosterColumn.FAMILY_NAME)
                    .map(column -> cell(cells, column));
        } else if (areCanvas()) {
            // "King, Martin, Jr.". Canvas takes the last word of any name for the surname, so this also restores a
            // Vietnamese one.
            List<String> sorted = Splitter.on(',').trimResults().limit(3).splitToList(at(cells, full));
            parts = Stream.of(at(sorted, 1), at(sorted, 0), at(sorted, 2));
        } else {
            // Vietnamese lists often merge one heading over two columns: family name, then given name.
            parts = Stream.of(at(cells, full), at(headings, full + 1).isEmpty() ? at(cells, full + 1) : "");
        }
        return parts.filter(part -> !part.isEmpty()).collect(joining(" "));
    }

    private String cell(List<String> cells, RosterColumn column) {
        return at(cells, columns.getOrDefault(column, Integer.MAX_VALUE));
    }

    private static String either(String first, String second) {
        return first.isEmpty() ? second : first;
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
        return Table.withoutEmptyEnd(cells);
    }
}
