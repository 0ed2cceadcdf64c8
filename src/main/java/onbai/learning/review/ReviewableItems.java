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
import onbai.platform.database.Sql;

/** The items that one learner may be asked now: live ones, in courses that they have not left, that they may read. */
final class ReviewableItems {
    private record ShownKey(long lessonId, long itemId) {}

    private final Map<Long, LiveCourse> courses = new HashMap<>();
    private final Map<Long, Gate.Pass> passes = new HashMap<>();

    private final Map<LiveLesson, Boolean> readable = new HashMap<>();
    /** Read only if the learner has a checkpoint's item to review. */
    private final Supplier<Set<ShownKey>> shownKeys;

    ReviewableItems(Viewer learner, Set<Long> enrolled, Catalog catalog, Gate gate, Sql sql) {
        shownKeys = Suppliers.memoize(() -> sql.query("select * from shown_key where account_id = :id")
                .bindMethods(learner)
                .mapTo(ShownKey.class)
                .set());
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
                        || shownKeys.get().contains(new ShownKey(found.lesson().id(), item)));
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
