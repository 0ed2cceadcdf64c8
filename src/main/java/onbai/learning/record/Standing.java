package onbai.learning.record;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.standing.WorkResult;

/**
 * What one learner has done in one course. It names identities only, so it holds for any revision.
 *
 * @param passedLessons the lessons that they have moved on from
 * @param answers what they last gave to the questions that they answered most recently
 */
public record Standing(Ids doneItems, Ids passedLessons, Ids passedCheckpoints, List<LastAnswer> answers) {
    public static final Standing NONE = new Standing(Ids.NONE, Ids.NONE, Ids.NONE, List.of());

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record LastAnswer(long item, String verdict, List<String> parts) {}

    /** The one meaning of "done": a question or a card by its {@link ItemState}, any other work by its result. */
    public static Standing of(
            List<Long> doneItems, List<Long> passedLessons, Map<Work, WorkResult> results, List<LastAnswer> answers) {
        Set<Work> done = Maps.filterValues(results, WorkResult::done).keySet();
        return new Standing(
                Ids.of(Stream.concat(
                                doneItems.stream(), done.stream().flatMap(work -> Stream.ofNullable(work.itemId())))
                        .toList()),
                Ids.of(passedLessons),
                Ids.of(done.stream()
                        .flatMap(work -> Stream.ofNullable(work.lessonId()))
                        .toList()),
                answers);
    }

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
            if (!hasDone(item) && lesson.asks(item)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a due date still asks something of them. A checkpoint that is handed in does not, even if it failed. */
    public boolean isOutstanding(LiveLesson lesson, Map<Work, WorkResult> results) {
        WorkResult result = results.getOrDefault(Work.checkpoint(lesson.id()), WorkResult.NONE);
        return !hasDone(lesson) && (!lesson.isCheckpoint() || (result.score() == null && !result.pending()));
    }

    public Progress in(LiveCourse course) {
        int done = 0;
        for (LiveLesson lesson : course.lessons()) {
            done += hasDone(lesson) ? 1 : 0;
        }
        return new Progress(done, course.lessons().size());
    }
}
