package onbai.learning.record;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;

/**
 * What one learner has done in one course. It names identities only, so it holds for any revision.
 *
 * @param passedLessons the lessons that they have moved on from
 * @param answers what they last gave to the questions that they answered most recently
 */
public record Standing(Ids doneItems, Ids passedLessons, Ids passedCheckpoints, List<Answer> answers) {
    public static final Standing NONE = new Standing(Ids.NONE, Ids.NONE, Ids.NONE, List.of());

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record Answer(long item, String verdict, List<String> parts) {}

    public boolean hasStarted() {
        return doneItems.edges().length + passedLessons.edges().length + passedCheckpoints.edges().length > 0
                || !answers.isEmpty();
    }

    public boolean hasDone(LiveItem item) {
        return doneItems.contains(item.id());
    }

    public boolean hasDone(LiveLesson lesson) {
        if (lesson.isCheckpoint()) {
            return passedCheckpoints.contains(lesson.id());
        } else if (lesson.items().isEmpty()) {
            return passedLessons.contains(lesson.id());
        }
        for (LiveItem item : lesson.items()) {
            if (!hasDone(item)) {
                return false;
            }
        }
        return true;
    }

    public Progress in(LiveCourse course) {
        int done = 0;
        for (LiveLesson lesson : course.lessons()) {
            done += hasDone(lesson) ? 1 : 0;
        }
        return new Progress(done, course.lessons().size());
    }
}
