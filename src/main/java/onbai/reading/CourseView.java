package onbai.reading;

import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.progress.Progress;
import onbai.progress.Standing;
import org.jspecify.annotations.Nullable;

/** A course with one reader's place in it. */
public record CourseView(LiveCourse course, Standing standing) {
    private static final int SUMMARY_LENGTH = 200;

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

    /** The first lesson that is not done, or null once all are. */
    public @Nullable LiveLesson next() {
        return course.lessons().stream()
                .filter(lesson -> !done(lesson))
                .findFirst()
                .orElse(null);
    }

    /** The start of the description, cut at a space. */
    public String summary() {
        String text = course.content()
                .description()
                .text()
                .strip()
                .lines()
                .findFirst()
                .orElse("");
        int cut = text.lastIndexOf(' ', SUMMARY_LENGTH);
        return text.length() <= SUMMARY_LENGTH || cut < 0 ? text : text.substring(0, cut) + "…";
    }
}
