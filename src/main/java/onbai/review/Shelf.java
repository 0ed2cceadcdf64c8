package onbai.review;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.account.Viewer;
import onbai.catalog.Catalog;
import onbai.catalog.Gate;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.platform.database.Database;

/** The items that one learner may be asked now: live ones, in courses that they have not left, that they may read. */
final class Shelf {
    private final Map<Long, LiveCourse> courses = new HashMap<>();
    private final Map<Long, Gate.Pass> passes = new HashMap<>();

    Shelf(Viewer learner, Catalog catalog, Gate gate, Database database) {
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
        return live.findItem(item).filter(found -> found.lesson().isListed() && pass.allows(found.lesson()));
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
