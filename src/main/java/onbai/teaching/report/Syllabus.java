package onbai.teaching.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.standing.Answer;
import onbai.learning.exercise.Task;
import onbai.learning.record.Work;

/**
 * The columns of a course's reports.
 *
 * @param graded its checkpoints and code exercises, in reading order
 * @param digest changes when lessons or items are added, removed or moved, and not when they are reworded
 */
public record Syllabus(LiveCourse course, List<Graded> graded, long digest) {

    /** Work that counts in the grade. {@code number} counts from 1. */
    public record Graded(int number, Work work, String title, LiveLesson lesson) {
        public boolean isCheckpoint() {
            return lesson.isCheckpoint();
        }
    }

    static Syllabus of(LiveCourse course) {
        List<Graded> graded = new ArrayList<>();
        Hasher digest = Hashing.murmur3_128().newHasher();
        for (LiveLesson lesson : course.lessons()) {
            digest.putLong(-lesson.id()).putBoolean(lesson.isCheckpoint());
            if (lesson.isCheckpoint()) {
                graded.add(new Graded(graded.size() + 1, Work.checkpoint(lesson.id()), lesson.title(), lesson));
            }
            for (LiveItem item : lesson.items()) {
                digest.putLong(item.id()).putString(item.content().type(), UTF_8);
                if (item.kind() == Answer.Kind.CODE) {
                    String name = Task.of(item).title();
                    graded.add(new Graded(graded.size() + 1, Work.of(item), name, lesson));
                }
            }
        }
        return new Syllabus(course, List.copyOf(graded), digest.hash().asLong());
    }

    public List<LiveLesson> lessons() {
        return course.lessons();
    }

    public List<Graded> checkpoints() {
        return graded.stream().filter(Graded::isCheckpoint).toList();
    }

    Optional<Graded> find(Work work) {
        return graded.stream().filter(one -> one.work().equals(work)).findFirst();
    }
}
