package onbai.learning.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.Group;
import onbai.core.course.Item;
import onbai.core.course.WorkRules;
import onbai.core.grading.CheckpointRules;
import onbai.core.grading.Written;
import onbai.core.standing.Answer;
import onbai.core.standing.Attempt;
import onbai.core.standing.Percent;
import onbai.learning.exercise.Task;
import onbai.learning.record.Work;
import org.jspecify.annotations.Nullable;

/**
 * A checkpoint, an exercise, written work or work done elsewhere, with its weight in the grade.
 *
 * @param number its column in the gradebook, from 1; 0 for practice, which has none
 * @param lesson the checkpoint, or the lesson that holds the item; null for work done elsewhere, and once it has left the course
 */
public record GradedWork(
        int number, Work work, String title, @Nullable LiveLesson lesson, double points, Group group) {

    /** What its authors have set, in reading order, practice included. */
    public static List<GradedWork> in(LiveCourse course) {
        List<Group> groups = Group.read(course.content(), fault -> {});
        List<GradedWork> all = new ArrayList<>();
        for (LiveLesson lesson : course.lessons()) {
            if (lesson.isCheckpoint()) {
                all.add(of(
                        Work.checkpoint(lesson.id()), lesson.title(), lesson, WorkRules.of(lesson.content()), groups));
            }
            for (LiveItem item : lesson.practice()) {
                if (item.kind().isGraded()) {
                    Item content = item.content();
                    String title = item.kind() == Answer.Kind.CODE ? Task.title(content) : Written.title(content);
                    all.add(of(Work.of(item), title, lesson, WorkRules.of(content), groups));
                }
            }
        }
        return numbered(all);
    }

    static List<GradedWork> numbered(List<GradedWork> all) {
        List<GradedWork> numbered = new ArrayList<>();
        int columns = 0;
        for (GradedWork one : all) {
            numbered.add(new GradedWork(
                    one.points > 0 ? ++columns : 0, one.work, one.title, one.lesson, one.points, one.group));
        }
        return List.copyOf(numbered);
    }

    private static GradedWork of(Work work, String title, LiveLesson lesson, WorkRules rules, List<Group> groups) {
        return new GradedWork(
                0,
                work,
                title,
                lesson,
                rules.points(),
                Group.named(rules.group(), groups).orElse(Group.NONE));
    }

    public boolean isCheckpoint() {
        return work.kind() == Work.Kind.CHECKPOINT;
    }

    /** The exercise or the written item, while it is in the course. */
    Optional<LiveItem> item() {
        return lesson == null || isCheckpoint()
                ? Optional.empty()
                : lesson.course().findItem(work.id());
    }

    public boolean isElsewhere() {
        return work.kind() == Work.Kind.ELSEWHERE;
    }

    public boolean isPassedBy(double score) {
        return !work.canBeFailed()
                || Percent.reaches(
                        score,
                        isCheckpoint() && lesson != null
                                ? CheckpointRules.of(lesson.content()).pass()
                                : Attempt.ALL);
    }

    public boolean isPractice() {
        return points == 0;
    }
}
