package onbai.learning.reading;

import com.google.common.collect.Sets;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.learning.access.Gate;
import onbai.learning.enrolment.Memberships;
import onbai.learning.record.Standing;
import onbai.learning.record.Standings;
import onbai.people.account.Viewer;
import onbai.platform.web.Language;

/** Joins courses with a reader's standing in them. */
@Singleton
record ViewCourses(Catalog catalog, Gate gate, Standings standings, Staff staff, Memberships memberships, Clock clock) {
    CourseView one(LiveCourse course, Optional<Viewer> viewer) {
        Set<Staff.Role> roles = viewer.map(found -> staff.roles(found, course)).orElse(Set.of());
        return view(course, viewer, roles);
    }

    /** Leaves out the reader's roles, which cost a query. */
    CourseView asLearner(LiveCourse course, Optional<Viewer> viewer) {
        return view(course, viewer, Set.of());
    }

    private CourseView view(LiveCourse course, Optional<Viewer> viewer, Set<Staff.Role> roles) {
        Standing standing = viewer.map(
                        found -> standings.cached(found.id(), course).await().indefinitely())
                .orElse(Standing.NONE);
        return new CourseView(
                course, standing, gate.pass(viewer, course), roles, Viewer.zoneOf(viewer), clock.instant());
    }

    /** Courses that the reader teaches or writes come first, then those under way, then those in their language. */
    List<CourseView> all(Optional<Viewer> viewer, Language language) {
        Set<Long> theirs = viewer.map(this::coursesOf).orElse(Set.of());
        return catalog.courses().stream()
                .map(course -> one(course, viewer.filter(found -> found.admin() || theirs.contains(course.id()))))
                .sorted(Comparator.comparing((CourseView view) -> view.roles().isEmpty())
                        .thenComparing(view -> !view.started())
                        .thenComparing(view -> !view.course().lang().startsWith(language.tag())))
                .toList();
    }

    private Set<Long> coursesOf(Viewer viewer) {
        return Sets.union(memberships.coursesOf(viewer.id()), staff.courses(viewer));
    }
}
