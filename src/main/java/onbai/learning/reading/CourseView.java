package onbai.learning.reading;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.catalog.Staff;
import onbai.learning.access.Gate;
import onbai.learning.record.Progress;
import onbai.learning.record.Standing;
import onbai.learning.schedule.DateLine;
import onbai.platform.web.Paging;
import org.jspecify.annotations.Nullable;

/** A course with one reader's place in it. */
public record CourseView(
        LiveCourse course, Standing standing, Gate.Pass pass, Set<Staff.Role> roles, ZoneId zone, Instant now) {

    private static final int LESSONS_PER_PAGE = 250;

    public boolean teaches() {
        return roles.stream().anyMatch(Staff.Role::teaches);
    }

    public boolean writes() {
        return roles.contains(Staff.Role.AUTHOR);
    }

    public Progress progress() {
        return standing.in(course);
    }

    /** Page 0 is the one that holds their next lesson. */
    Paging paging(int page) {
        LiveLesson next = next();
        int usual = next == null ? 1 : next.position() / LESSONS_PER_PAGE + 1;
        return new Paging(
                page == 0 ? usual : page, LESSONS_PER_PAGE, course.lessons().size());
    }

    public List<Contents> contents(Paging paging) {
        return Contents.of(course.lessons().subList(paging.offset(), paging.last()));
    }

    public boolean started() {
        return standing.hasStarted();
    }

    /** Whether review has anything to take up. */
    public boolean hasPractice() {
        return course.lessons().stream().anyMatch(LiveLesson::entersReview);
    }

    public boolean done(LiveLesson lesson) {
        return standing.hasDone(lesson);
    }

    /** The first lesson that is not done, one that they can still finish if there is any, or null once all are. */
    public @Nullable LiveLesson next() {
        List<LiveLesson> left =
                course.lessons().stream().filter(lesson -> !done(lesson)).toList();
        return left.stream()
                .filter(lesson -> pass.allows(lesson) && !onlyClosedWorkIsLeft(lesson))
                .findFirst()
                .orElse(left.isEmpty() ? null : left.get(0));
    }

    public boolean locked(LiveLesson lesson) {
        return Gate.isGated(lesson) && !pass.allows(lesson);
    }

    /** Whether its opening time still keeps this reader out. */
    public boolean opensLater(LiveLesson lesson) {
        return !pass.dates(lesson).hasOpened(now) && !pass.allows(lesson);
    }

    public DateLine dates(LiveLesson lesson) {
        return new DateLine(pass.dates(lesson), zone, now);
    }

    public String summary() {
        return Summary.of(course.content().description());
    }

    private boolean onlyClosedWorkIsLeft(LiveLesson lesson) {
        return lesson.takesWork()
                && pass.dates(lesson).hasClosed(now)
                && lesson.practice().stream()
                        .allMatch(item -> item.kind().isGraded() || standing.hasDone(item) || !lesson.asks(item));
    }
}
