package onbai.learning.review;

import com.google.common.base.Suppliers;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.learning.access.Gate;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;

/** The items that one learner may be asked now: live ones, in courses that they have not left, that they may read. */
final class Shelf {
    private final Map<Long, LiveCourse> courses = new HashMap<>();
    private final Map<Long, Gate.Pass> passes = new HashMap<>();

    private final Map<LiveLesson, Boolean> readable = new HashMap<>();
    /** Pairs of a checkpoint and an item, read only if the learner has a checkpoint's item to review. */
    private final Supplier<Set<List<Long>>> shownKeys;

    Shelf(Viewer learner, Catalog catalog, Gate gate, Database database) {
        shownKeys = Suppliers.memoize(() -> Set.copyOf(database.list(
                "select lesson_id, item_id from shown_key where account_id = ?",
                row -> List.of(row.asLong("lesson_id"), row.asLong("item_id")),
                learner.id())));
        List<Long> enrolled = database.list(
                "select course_id from enrolment where account_id = ? and ended is distinct from 'left'",
                row -> row.asLong("course_id"),
                learner.id());
        enrolled.stream().map(catalog::find).flatMap(Optional::stream).forEach(course -> {
            courses.put(course.id(), course);
            passes.put(course.id(), gate.pass(Optional.of(learner), course));
        });
    }

    Optional<LiveItem> find(long course, long item) {
        LiveCourse live = courses.get(course);
        Gate.Pass pass = passes.get(course);
        if (live == null || pass == null) {
            return Optional.empty();
        }
        return live.findItem(item)
                .filter(found ->
                        readable.computeIfAbsent(found.lesson(), lesson -> lesson.isListed() && pass.allows(lesson)))
                .filter(found -> !found.lesson().isCheckpoint()
                        || shownKeys.get().contains(List.of(found.lesson().id(), item)));
    }

    /** In the order of their titles. */
    List<LiveCourse> courses() {
        return courses.values().stream()
                .sorted(Comparator.comparing(LiveCourse::title))
                .toList();
    }

    /** Changes with any publish of these courses. */
    long edition() {
        return courses.values().stream().mapToLong(LiveCourse::revision).sum();
    }

    /** What items that would give each other away have in common. */
    static Object noteOf(LiveItem item) {
        String note = item.content().attributes().get("note");
        return note == null ? item.id() : List.of(item.course().id(), note);
    }
}
