package onbai.progress;

import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;

/**
 * What one learner has done in one course. It names identities only, so it holds for any revision.
 *
 * @param items by item identity
 * @param passedLessons the lessons that they have moved on from
 */
public record Standing(Map<Long, Answered> items, Set<Long> passedLessons, Set<Long> passedCheckpoints) {
    public static final Standing NONE = new Standing(Map.of(), Set.of(), Set.of());

    /** {@code answer} and {@code verdict} are the latest; {@code done} is for good. */
    public record Answered(boolean done, List<String> answer, String verdict) {}

    public boolean hasStarted() {
        return !items.isEmpty() || !passedLessons.isEmpty() || !passedCheckpoints.isEmpty();
    }

    public boolean hasDone(LiveItem item) {
        Answered answered = items.get(item.id());
        return answered != null && answered.done();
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
