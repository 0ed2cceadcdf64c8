package onbai.reading;

import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import onbai.account.Viewer;
import onbai.catalog.Catalog;
import onbai.catalog.Gate;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Database;
import onbai.platform.web.Language;
import onbai.progress.Standing;
import onbai.progress.Standings;

/** Joins courses with a reader's standing in them. */
@Singleton
class ViewCourses {
    private final Catalog catalog;
    private final Gate gate;
    private final Standings standings;
    private final Database database;

    ViewCourses(Catalog catalog, Gate gate, Standings standings, Database database) {
        this.catalog = catalog;
        this.gate = gate;
        this.standings = standings;
        this.database = database;
    }

    CourseView one(LiveCourse course, Optional<Viewer> viewer) {
        Standing standing = viewer.map(
                        found -> standings.cached(found.id(), course).await().indefinitely())
                .orElse(Standing.NONE);
        return new CourseView(course, standing, gate.pass(viewer, course));
    }

    boolean writesAny(Viewer viewer) {
        String sql = "select exists (select from course_staff where account_id = ? and role = 'author')";
        return viewer.admin() || database.one(sql, row -> row.is("exists"), viewer.id());
    }

    /** Courses under way come first, then those in the reader's language. */
    List<CourseView> all(Optional<Viewer> viewer, Language language) {
        List<Long> enrolled = viewer.map(found -> database.list(
                        "select course_id from enrolment where account_id = ? and ended is distinct from 'left'",
                        row -> row.asLong("course_id"),
                        found.id()))
                .orElse(List.of());
        return catalog.courses().stream()
                .map(course -> one(course, viewer.filter(found -> enrolled.contains(course.id()))))
                .sorted(Comparator.comparing((CourseView view) -> !view.started())
                        .thenComparing(view -> !view.course().lang().startsWith(language.tag())))
                .toList();
    }
}
