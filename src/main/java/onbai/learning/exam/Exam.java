package onbai.learning.exam;

import java.time.LocalDate;
import java.util.List;
import onbai.catalog.LiveLesson;
import onbai.learning.review.Reviewable;
import org.jspecify.annotations.Nullable;

/**
 * An exam that is still to come.
 *
 * @param checkpoint set if the course's schedule gives the day. The exam then covers the lessons before it
 * @param target the recall that each item is to have on the day, in percent
 * @param chosenToday the extra reviews of today, or null if they have yet to be chosen
 */
public record Exam(
        Subject subject,
        LocalDate day,
        @Nullable LiveLesson checkpoint,
        int target,
        @Nullable List<Long> chosenToday) {

    static final int USUAL_TARGET = 95;

    boolean covers(Reviewable item) {
        return !(item instanceof Reviewable.OfCourse ofCourse)
                || covers(ofCourse.live().lesson());
    }

    boolean covers(LiveLesson lesson) {
        return checkpoint == null || lesson.position() < checkpoint.position();
    }
}
