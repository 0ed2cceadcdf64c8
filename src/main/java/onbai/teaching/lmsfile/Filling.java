package onbai.teaching.lmsfile;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.platform.csv.CsvDownload;
import onbai.teaching.lmsfile.GradedStudent.Figure;
import onbai.teaching.rosterfile.RosterRow;
import org.jspecify.annotations.Nullable;

/** A file with the course's figures in it, and what that did to its cells. A cell with no settled figure stays as it was. */
public final class Filling {
    private static final int LONGEST_SHOWN = 40;

    private enum Effect {
        FILLED,
        OVERWRITTEN,
        SAME,
        /** Its work, or some work of its total, waits for a mark. */
        PENDING,
        /** It holds a word, such as Canvas's "EX" for an excused student, which a person put there for a reason. */
        KEPT,
        NO_SCORE
    }

    /**
     * One source, and the column that takes it.
     *
     * @param figure its place among a student's figures
     * @param highest the column's highest number, if that is over the maximum that a person gave
     */
    public record Pair(
            String title,
            int figure,
            int column,
            String heading,
            boolean added,
            BigDecimal maximum,
            @Nullable BigDecimal highest) {}

    public record Change(String name, String heading, String before, String after) {}

    public record Cells(int count, List<Change> first) {}

    private final LmsFile file;
    private final Map<Long, GradedStudent> students;
    private final List<String> header;
    private final List<Pair> pairs = new ArrayList<>();
    private final Multiset<Effect> counts = EnumMultiset.create(Effect.class);
    private final ListMultimap<Effect, Change> listed = ArrayListMultimap.create();
    private int guarded;

    /** A choice for work that has left the course is passed over. */
    Filling(LmsFile file, List<Source> sources, Choices choices, Map<Long, GradedStudent> students) {
        this.file = file;
        this.students = students;
        header = new ArrayList<>(file.header());
        for (int i = 0; i < sources.size(); i++) {
            int figure = i;
            choices.of(sources.get(i)).ifPresent(target -> pairs.add(pair(sources.get(figure), figure, target)));
        }
        file.rows().forEach(this::count);
    }

    /** The header, and then each row. All have the same number of cells, as Moodle's import demands. */
    Stream<List<String>> table() {
        return Stream.concat(Stream.of(header), file.rows().stream().map(this::written));
    }

    public List<Pair> pairs() {
        return pairs;
    }

    public Cells filled() {
        return cells(Effect.FILLED);
    }

    public Cells overwritten() {
        return cells(Effect.OVERWRITTEN);
    }

    public Cells same() {
        return cells(Effect.SAME);
    }

    public Cells pending() {
        return cells(Effect.PENDING);
    }

    public Cells kept() {
        return cells(Effect.KEPT);
    }

    /** How many of the file's own cells a spreadsheet would run as formulas. */
    public int guarded() {
        return guarded;
    }

    private Cells cells(Effect effect) {
        return new Cells(counts.count(effect), listed.get(effect));
    }

    private Pair pair(Source source, int figure, Destination target) {
        BigDecimal maximum = requireNonNull(target.maximum());
        if (target.isNew()) {
            String wanted = file.lms().heading(CharMatcher.whitespace().trimAndCollapseFrom(source.title(), ' '));
            String heading = wanted;
            // Canvas finds a column by its heading.
            for (int copy = 2; header.contains(heading); copy++) {
                heading = wanted + " " + copy;
            }
            header.add(heading);
            return new Pair(source.title(), figure, header.size() - 1, heading, true, maximum, null);
        }
        boolean typed = file.column(target.column()).orElseThrow().maximum() == null;
        BigDecimal highest = file.rows().stream()
                .filter(row -> typed && row.person() != null)
                .flatMap(row -> CellNumber.read(row.cell(target.column())).stream())
                .filter(number -> number.compareTo(maximum) > 0)
                .max(BigDecimal::compareTo)
                .orElse(null);
        return new Pair(source.title(), figure, target.column(), target.heading(), false, maximum, highest);
    }

    private void count(LmsFile.Row row) {
        guarded +=
                (int) row.cells().stream().filter(CsvDownload::guardsInImport).count();
        GradedStudent student = studentOn(row);
        if (student == null) {
            return;
        }
        for (Pair pair : pairs) {
            String before = row.cell(pair.column()).strip();
            Effect effect = effect(before, pair, student);
            if (counts.add(effect, 1) < RowMatch.MOST_LISTED) {
                String after = points(pair, student).map(CellNumber::written).orElse("");
                listed.put(
                        effect,
                        new Change(student.name(), pair.heading(), Ascii.truncate(before, LONGEST_SHOWN, "…"), after));
            }
        }
    }

    private List<String> written(LmsFile.Row row) {
        List<String> cells = new ArrayList<>(row.cells());
        cells.addAll(Collections.nCopies(header.size() - cells.size(), ""));
        GradedStudent student = studentOn(row);
        for (Pair pair : pairs) {
            if (row.pointsPossible() && pair.added()) {
                cells.set(pair.column(), CellNumber.written(pair.maximum()));
            } else if (student != null && writes(effect(row.cell(pair.column()).strip(), pair, student))) {
                cells.set(
                        pair.column(), CellNumber.written(points(pair, student).orElseThrow()));
            }
        }
        return cells;
    }

    private @Nullable GradedStudent studentOn(LmsFile.Row row) {
        RosterRow person = row.person();
        return person == null ? null : students.get(person.line());
    }

    private static boolean writes(Effect effect) {
        return effect == Effect.FILLED || effect == Effect.OVERWRITTEN;
    }

    private static Effect effect(String before, Pair pair, GradedStudent student) {
        Optional<BigDecimal> points = points(pair, student);
        if (points.isEmpty()) {
            return student.figures().get(pair.figure()).pending() ? Effect.PENDING : Effect.NO_SCORE;
        } else if (before.isEmpty() || before.equals("-")) {
            return Effect.FILLED;
        } else if (!CellNumber.isOne(before)) {
            return Effect.KEPT;
        }
        boolean same = CellNumber.read(before)
                .filter(number -> number.compareTo(points.get()) == 0)
                .isPresent();
        return same ? Effect.SAME : Effect.OVERWRITTEN;
    }

    private static Optional<BigDecimal> points(Pair pair, GradedStudent student) {
        Figure figure = student.figures().get(pair.figure());
        Double score = figure.score();
        return score == null || figure.pending() ? Optional.empty() : Optional.of(CellNumber.of(score, pair.maximum()));
    }
}
