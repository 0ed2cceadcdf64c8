package onbai.teaching.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.hash.Hashing;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import onbai.core.written.Marking;
import onbai.core.written.Points;
import onbai.core.written.Rubric;
import onbai.learning.written.Marks;
import onbai.people.account.AuditLog;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** An instructor's changes to a rubric, and the marks that follow them in every cohort that is not archived. */
@Singleton
record ChangeRubric(RubricChanges changes, ClassAnswers inClass, Marks marks, MarkMany markMany, AuditLog audit) {
    /** So many answers would go from one number of points to another. */
    public record Move(double from, double to, long answers) {}

    /**
     * What a change would do.
     *
     * @param line with its new points, or null where only earlier edits are caught up with
     * @param stale the answers whose marks it changes
     */
    public record Preview(Rubric.@Nullable Line line, Rubric rubric, List<Long> stale, List<Move> moves) {
        public String stamp() {
            return Hashing.sha256()
                    .hashString(rubric + " " + stale + moves, UTF_8)
                    .toString()
                    .substring(0, 16);
        }
    }

    /** With an empty key, no line changes. */
    Preview preview(MarkedItem item, String key, String points) {
        Rubric.Line line =
                key.isEmpty() ? null : new Rubric.Line(find(item, key).text(), points(item, points));
        Rubric rubric = line == null
                ? item.rubric()
                : keepingDirection(item, item.rubric().with(line));
        List<Long> stale = new ArrayList<>();
        Multiset<List<Double>> moves = HashMultiset.create();
        for (List<Long> batch :
                Lists.partition(inClass.marked(item.forEveryone(), 0, Integer.MAX_VALUE), MarkMany.BATCH)) {
            marks.latest(batch).forEach((answer, mark) -> {
                Marking rescored = rubric.rescore(mark.marking());
                if (!rescored.equals(mark.marking())) {
                    stale.add(answer);
                    moves.add(List.of(mark.marking().score() * rubric.outOf(), rescored.points()));
                }
            });
        }
        return new Preview(
                line,
                rubric,
                stale.stream().sorted().toList(),
                moves.entrySet().stream()
                        .map(move -> new Move(
                                requireNonNull(move.getElement()).get(0),
                                requireNonNull(move.getElement()).get(1),
                                move.getCount()))
                        .sorted(Comparator.comparing(Move::from)
                                .thenComparing(Move::to)
                                .reversed())
                        .toList());
    }

    void apply(MarkedItem item, Preview preview) {
        Rubric.Line line = preview.line();
        if (line != null) {
            Double written = Rubric.of(item.content())
                    .find(line.key())
                    .map(Rubric.Line::points)
                    .orElse(null);
            changes.save(item.id(), new Rubric.Change(line.text(), written, line.points()));
            log(item, line.text() + " = " + Points.typed(line.points()));
        }
        markMany.change(
                item,
                preview.stale(),
                (answer, mark) -> mark == null ? null : preview.rubric().rescore(mark));
    }

    void add(MarkedItem item, String typed, String points) {
        var line = new Rubric.Line(CharMatcher.whitespace().trimAndCollapseFrom(typed, ' '), points(item, points));
        if (line.text().isEmpty()
                || line.text().length() > Rubric.LONGEST_LINE
                || item.rubric().lines().size() >= Rubric.MOST_LINES) {
            throw Refusal.invalid("marking.badLine", Rubric.MOST_LINES, Rubric.LONGEST_LINE);
        } else if (item.rubric().find(line.key()).isPresent()) {
            throw Refusal.invalid("marking.lineTwice");
        }
        keepingDirection(item, item.rubric().with(line));
        changes.save(item.id(), new Rubric.Change(line.text(), null, line.points()));
        log(item, "+ " + line.text() + " = " + Points.typed(line.points()));
    }

    /** One that staff added. Marks that have it keep it. */
    void remove(MarkedItem item, String key) {
        Rubric.Line line = find(item, key);
        if (Rubric.of(item.content()).find(key).isPresent()) {
            throw Refusal.notFound();
        }
        changes.delete(item.id(), line.text());
        log(item, "− " + line.text());
    }

    /** Otherwise the same ticks would mean other points than they did. */
    private static Rubric keepingDirection(MarkedItem item, Rubric changed) {
        if (changed.start() != item.rubric().start() && changed.lines().size() > 1) {
            throw Refusal.invalid(changed.start() == 0 ? "marking.countsDown" : "marking.countsUp");
        }
        return changed;
    }

    private static Rubric.Line find(MarkedItem item, String key) {
        return item.rubric().find(key).orElseThrow(() -> new Refusal(409, "marking.rubricChanged"));
    }

    private static double points(MarkedItem item, String typed) {
        double most = item.rubric().outOf();
        return Points.read(typed, most)
                .filter(points -> Math.abs(points) <= most)
                .orElseThrow(() -> Refusal.invalid("marking.badLinePoints", most));
    }

    private void log(MarkedItem item, String detail) {
        audit.inCourse(
                item.room().viewer(),
                AuditLog.Action.RUBRIC_CHANGED,
                item.room().course().id(),
                item.title() + " · " + detail);
    }
}
