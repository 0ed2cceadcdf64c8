package onbai.core.standing;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import onbai.core.course.Group;
import org.jspecify.annotations.Nullable;

/** A learner's grade in a course, with its arithmetic: one part for each group that has work. */
public record CourseGrade(List<Part> parts) {

    /** One piece of work. {@code number} tells it from the others. */
    public record Weighed(int number, double points, Group group, Mark mark) {
        /** Work that has no score earns nothing. */
        public double earned() {
            Double score = mark.score();
            return score == null ? 0 : score * points;
        }
    }

    /** The points are those of the work that was not dropped. */
    public record Part(Group group, double earned, double possible, List<Weighed> dropped) {
        public double score() {
            return earned / possible;
        }
    }

    /** Over all the work. */
    public static CourseGrade of(List<Weighed> work) {
        Map<Group, List<Weighed>> groups = work.stream()
                .filter(one -> one.points() > 0 && one.group().weight() > 0)
                .collect(groupingBy(Weighed::group, LinkedHashMap::new, toList()));
        return new CourseGrade(groups.values().stream().map(CourseGrade::bestOf).toList());
    }

    /** Over the work that is marked or overdue. */
    public static CourseGrade soFar(List<Weighed> work) {
        return of(work.stream().filter(one -> one.mark().countsSoFar()).toList());
    }

    /** From 0 to 1; null with nothing to grade. */
    public @Nullable Double value() {
        double weighted = parts.stream()
                .mapToDouble(part -> part.score() * part.group().weight())
                .sum();
        return parts.isEmpty() ? null : weighted / weight();
    }

    /** For a file or an LMS, which has no "≥": a 0 that only waits for a mark would pass for a real one there. */
    public static @Nullable Double asBareNumber(@Nullable Double grade, boolean beingMarked) {
        return beingMarked && Objects.equals(grade, 0.0) ? null : grade;
    }

    public double weight() {
        return parts.stream().mapToDouble(part -> part.group().weight()).sum();
    }

    public boolean drops(Weighed work) {
        return parts.stream().anyMatch(part -> part.dropped().contains(work));
    }

    /**
     * Drops the scores whose loss helps most, and keeps at least one. With unequal points those need not be the lowest,
     * and dropping the lowest could reward skipping a heavy piece. This is Dinkelbach's method: drop what falls furthest
     * below the score at hand, until that no longer rises.
     */
    private static Part bestOf(List<Weighed> work) {
        int count = Math.min(work.get(0).group().drop(), work.size() - 1);
        Part best = dropping(count, work, 0);
        while (count > 0) {
            Part next = dropping(count, work, best.score());
            if (next.score() <= best.score()) {
                break;
            }
            best = next;
        }
        return best;
    }

    private static Part dropping(int count, List<Weighed> work, double score) {
        List<Weighed> worstFirst = count == 0
                ? work
                : work.stream()
                        .sorted(Comparator.comparingDouble(one -> one.earned() - score * one.points()))
                        .toList();
        List<Weighed> kept = worstFirst.subList(count, work.size());
        return new Part(
                work.get(0).group(),
                kept.stream().mapToDouble(Weighed::earned).sum(),
                kept.stream().mapToDouble(Weighed::points).sum(),
                worstFirst.subList(0, count));
    }
}
