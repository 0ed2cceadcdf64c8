package onbai.reading;

import java.util.List;
import java.util.Set;
import onbai.catalog.Gate;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.catalog.Staff;
import onbai.progress.Progress;
import onbai.progress.Standing;
import org.jspecify.annotations.Nullable;

/** A course with one reader's place in it. */
public record CourseView(LiveCourse course, Standing standing, Gate.Pass pass, Set<Staff.Role> roles) {

    public boolean teaches() {
        return roles.contains(Staff.Role.INSTRUCTOR);
    }

    public boolean writes() {
        return roles.contains(Staff.Role.AUTHOR);
    }

    public Progress progress() {
        return standing.in(course);
    }

    public List<Contents> contents() {
        return Contents.of(course.lessons());
    }

    public boolean started() {
        return standing.hasStarted();
    }

    public boolean done(LiveLesson lesson) {
        return standing.hasDone(lesson);
    }

    /** The first lesson that is not done, an open one if there is any, or null once all are. */
    public @Nullable LiveLesson next() {
        List<LiveLesson> left =
                course.lessons().stream().filter(lesson -> !done(lesson)).toList();
        return left.stream().filter(pass::allows).findFirst().orElse(left.isEmpty() ? null : left.get(0));
    }

    public boolean locked(LiveLesson lesson) {
        return Gate.isGated(lesson) && !pass.allows(lesson);
    }

    public String summary() {
        return Summary.of(course.content().description());
    }
}
