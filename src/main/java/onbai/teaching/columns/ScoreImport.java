package onbai.teaching.columns;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import onbai.core.written.Points;
import onbai.platform.web.Refusal;
import onbai.teaching.rosterfile.RosterFile;
import onbai.teaching.rosterfile.StudentKeys;

/**
 * What a file would do to a column. An empty cell changes nothing, and never becomes a zero.
 *
 * @param unchanged rows with no score, or with the one that stands
 */
public record ScoreImport(List<Change> changes, List<Problem> problems, int unchanged) {
    /** So that no field of the form that confirms it is over the limit. */
    private static final int CHANGES_IN_A_FIELD = 1_000;

    public record Change(Score before, double share) {
        public BigDecimal points(double outOf) {
            return new BigDecimal(Points.typed(share * outOf));
        }
    }

    /** The message of {@code key} takes the cell. */
    public record Problem(long line, String key, String cell) {}

    /** {@code students} gives each student in view to its argument. */
    static ScoreImport of(List<ScoreFile.Row> rows, double outOf, Consumer<Consumer<Score>> students) {
        SetMultimap<String, ScoreFile.Row> byKey = HashMultimap.create();
        rows.forEach(row -> keys(row.email(), row.number()).forEach(key -> byKey.put(key, row)));
        SetMultimap<ScoreFile.Row, Score> found = HashMultimap.create();
        students.accept(score -> keys(score.email(), score.number())
                .forEach(key -> byKey.get(key).forEach(row -> found.put(row, score))));
        Multiset<Score> named = HashMultiset.create();
        rows.stream().filter(row -> !row.score().isEmpty()).forEach(row -> named.addAll(found.get(row)));

        List<Change> changes = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (ScoreFile.Row row : Iterables.filter(rows, row -> !row.score().isEmpty())) {
            Set<Score> meant = found.get(row);
            String who = (row.email() + " " + row.number()).strip();
            Optional<Double> share = Score.read(row.score(), outOf);
            if (row.overflows()) {
                problems.add(new Problem(row.line(), "columns.extraCells", who));
            } else if (meant.size() != 1) {
                problems.add(new Problem(row.line(), meant.isEmpty() ? "columns.nobody" : "columns.several", who));
            } else if (named.count(meant.iterator().next()) > 1) {
                problems.add(new Problem(row.line(), "columns.twice", who));
            } else if (share.isEmpty()) {
                problems.add(new Problem(row.line(), "columns.unreadable", row.score()));
            } else if (!meant.iterator().next().typed(outOf).equals(Points.typed(share.get() * outOf))) {
                changes.add(new Change(meant.iterator().next(), share.get()));
            }
        }
        return new ScoreImport(changes, problems, rows.size() - changes.size() - problems.size());
    }

    /** The values of the fields that confirm it, which {@link #entries} reads. */
    public List<String> fields() {
        return Lists.partition(changes, CHANGES_IN_A_FIELD).stream()
                .map(some -> some.stream()
                        .map(change -> change.before().student() + "_"
                                + change.before().seen() + "_" + change.share())
                        .collect(joining(" ")))
                .toList();
    }

    static List<Scores.Entry> entries(List<String> fields) {
        return fields.stream()
                .flatMap(Splitter.on(' ').omitEmptyStrings()::splitToStream)
                .limit(RosterFile.MOST_STUDENTS)
                .map(ScoreImport::entry)
                .toList();
    }

    private static Scores.Entry entry(String text) {
        List<String> parts = Splitter.on('_').splitToList(text);
        Long student = Longs.tryParse(parts.get(0));
        Double share = parts.size() == 3 ? Doubles.tryParse(parts.get(2)) : null;
        if (student == null || share == null || !(share >= 0 && share <= 1)) {
            throw Refusal.invalid("web.malformed");
        }
        return new Scores.Entry(student, parts.get(1), share);
    }

    private static Stream<String> keys(String email, String number) {
        return Stream.of("@" + StudentKeys.address(email), "#" + StudentKeys.number(number))
                .filter(key -> key.length() > 1);
    }
}
