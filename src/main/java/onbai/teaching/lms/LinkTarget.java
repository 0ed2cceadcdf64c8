package onbai.teaching.lms;

import com.google.common.primitives.Longs;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.learning.grade.GradedWork;
import onbai.learning.record.Work;

/**
 * What a link in an LMS opens, and whose score its column takes. LMSs store its {@link #key}, which names lessons and
 * work by their identities, so that a link outlasts their renaming.
 *
 * @param path {@code home}, {@code grade}, {@code lesson/ID} or a {@link Work#path}
 */
public record LinkTarget(long course, String path) {
    private static final String HOME = "home";
    private static final String GRADE = "grade";
    private static final String LESSON = "lesson/";
    private static final Pattern KEY = Pattern.compile("(\\d{1,18})/([a-z]+(?:/\\d{1,18})?)");

    static LinkTarget home(long course) {
        return new LinkTarget(course, HOME);
    }

    /** The course, with its grade. */
    static LinkTarget grade(long course) {
        return new LinkTarget(course, GRADE);
    }

    static LinkTarget of(LiveLesson lesson) {
        return new LinkTarget(lesson.course().id(), LESSON + lesson.id());
    }

    static LinkTarget of(long course, Work work) {
        return new LinkTarget(course, work.path());
    }

    static Optional<LinkTarget> read(String key) {
        Matcher parts = KEY.matcher(key);
        return parts.matches()
                ? Optional.of(new LinkTarget(Long.parseLong(parts.group(1)), parts.group(2)))
                : Optional.empty();
    }

    public String key() {
        return course + "/" + path;
    }

    boolean isCourseGrade() {
        return path.equals(GRADE);
    }

    boolean isGraded() {
        return !path.equals(HOME) && !path.startsWith(LESSON);
    }

    boolean is(GradedWork work) {
        return !work.isPractice() && work.work().path().equals(path);
    }

    /** The course's own page for what has none, or has left the course. */
    String url(LiveCourse live) {
        Optional<Long> id = Optional.ofNullable(Longs.tryParse(path.substring(path.indexOf('/') + 1)));
        boolean lesson = path.startsWith(LESSON) || path.startsWith(Work.Kind.CHECKPOINT.label());
        return (lesson
                        ? id.flatMap(live::findLesson).map(LiveLesson::url)
                        : id.flatMap(live::findItem).map(LiveItem::url))
                .orElse(live.url());
    }
}
