package onbai.teaching.report;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import onbai.catalog.LiveLesson;
import onbai.core.grading.CheckpointRules;
import onbai.core.standing.Attempt;
import onbai.core.standing.Percent;
import onbai.core.standing.WorkResult;
import onbai.learning.record.Work;
import onbai.learning.record.WorkResults;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** What one student's grade is made of. */
@Singleton
public record GradedWork(Sql sql, WorkResults workResults) {

    /** {@code lesson} is null for work that is no longer in the course. */
    public record Line(Work work, String title, @Nullable LiveLesson lesson, WorkResult result) {

        public Cell score() {
            return Cell.ofScore(result.score());
        }

        public Cell earnedScore() {
            return Cell.ofScore(result.earned());
        }

        public boolean isOverridden() {
            return result.overrideScore() != null;
        }

        public boolean limitsAttempts() {
            return rules().map(CheckpointRules::attempts).isPresent();
        }

        /** Its part of an address. */
        public String path() {
            return work.kind().label() + "/" + work.id();
        }

        boolean isPassedBy(double score) {
            return Percent.of(score) >= rules().map(CheckpointRules::pass).orElse(Attempt.ALL);
        }

        private Optional<CheckpointRules> rules() {
            return Optional.ofNullable(lesson)
                    .filter(LiveLesson::isCheckpoint)
                    .map(live -> CheckpointRules.of(live.content()));
        }
    }

    Line find(Student student, Predicate<Line> wanted) {
        return of(student.id(), student.syllabus()).stream()
                .filter(wanted)
                .findFirst()
                .orElseThrow(Refusal::notFound);
    }

    /** The course's present work in its order, then any removed work that the student has a score for. */
    List<Line> of(long student, Syllabus syllabus) {
        Map<Work, WorkResult> results = workResults.of(student, syllabus.course());
        List<Line> lines = new ArrayList<>();
        syllabus.graded()
                .forEach(graded -> lines.add(new Line(
                        graded.work(),
                        graded.title(),
                        graded.lesson(),
                        results.getOrDefault(graded.work(), WorkResult.NONE))));
        results.forEach((work, result) -> {
            if (work.isGraded() && result.score() != null && syllabus.find(work).isEmpty()) {
                lines.add(new Line(work, lastName(work), null, result));
            }
        });
        return lines;
    }

    private String lastName(Work work) {
        return sql.query(
                        "select slug from lesson where id = :lessonId union all select public_id from item where id = :itemId")
                .bindMethods(work)
                .mapTo(String.class)
                .one();
    }
}
