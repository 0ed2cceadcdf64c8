package onbai.teaching.report;

import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveLesson;
import onbai.core.grading.CheckpointRules;
import onbai.learning.record.Work;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** What one student's grade is made of. */
@Singleton
public class GradedWork {

    /** {@code lesson} is null for work that is no longer in the course. */
    public record Line(
            Work work,
            String title,
            @Nullable LiveLesson lesson,
            @Nullable Double earned,
            @Nullable Double override,
            boolean passed) {

        public Cell score() {
            return Cell.ofScore(override == null ? earned : override);
        }

        public Cell earnedScore() {
            return Cell.ofScore(earned);
        }

        public boolean isOverridden() {
            return override != null;
        }

        public boolean limitsAttempts() {
            return lesson != null
                    && lesson.isCheckpoint()
                    && CheckpointRules.of(lesson.content()).attempts() != null;
        }

        /** Its part of an address. */
        public String path() {
            return work.kind() + "/" + work.subject();
        }

        boolean isPassedBy(double percent) {
            return percent
                    >= (lesson != null && lesson.isCheckpoint()
                            ? CheckpointRules.of(lesson.content()).pass()
                            : 100);
        }
    }

    private final Database database;

    GradedWork(Database database) {
        this.database = database;
    }

    Line find(Student student, Work work) {
        return of(student.id(), student.syllabus()).stream()
                .filter(line -> line.work().equals(work))
                .findFirst()
                .orElseThrow(Refusal::notFound);
    }

    /** The course's present work in its order, then any removed work that the student has a score for. */
    List<Line> of(long student, Syllabus syllabus) {
        Map<Work, Line> lines = new LinkedHashMap<>();
        syllabus.graded()
                .forEach(graded -> lines.put(
                        graded.work(), new Line(graded.work(), graded.title(), graded.lesson(), null, null, false)));
        List<Line> marked = database.list(
                """
                select kind, subject_id, best_score, override_score, passed or override_passes as passed,
                       case kind when 'checkpoint' then (select slug from lesson where id = subject_id)
                                 else (select public_id from item where id = subject_id) end as name
                from mark where account_id = ? and course_id = ? order by marked_at""",
                row -> {
                    var work = new Work(syllabus.course(), row.text("kind"), row.asLong("subject_id"));
                    Line live = lines.get(work);
                    return new Line(
                            work,
                            live == null ? row.text("name") : live.title(),
                            live == null ? null : live.lesson(),
                            row.valueOrNull("best_score", Double.class),
                            row.valueOrNull("override_score", Double.class),
                            row.is("passed"));
                },
                student,
                syllabus.course().id());
        marked.stream().filter(line -> line.work().isGraded()).forEach(line -> lines.put(line.work(), line));
        return List.copyOf(lines.values());
    }
}
