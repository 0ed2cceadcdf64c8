package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.core.grading.CheckpointRules;
import onbai.core.grading.Grade;
import onbai.core.grading.Verdict;
import onbai.learning.record.Marks;
import onbai.learning.record.Standings;
import onbai.learning.record.Work;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;

/** Grades what an attempt has saved, and records the result, exactly once. */
@Singleton
class SubmitAttempt {
    private final Database database;
    private final Sittings sittings;
    private final Marks marks;
    private final ShowKeys showKeys;
    private final Standings standings;
    private final Clock clock;

    SubmitAttempt(
            Database database, Sittings sittings, Marks marks, ShowKeys showKeys, Standings standings, Clock clock) {
        this.database = database;
        this.sittings = sittings;
        this.marks = marks;
        this.showKeys = showKeys;
        this.standings = standings;
        this.clock = clock;
    }

    void submit(Viewer student, LiveCourse course, long sitting) {
        boolean submitted = database.inTransaction(() -> {
            Optional<Sitting> underWay = sittings.lock(sitting).filter(Sitting::isUnderWay);
            underWay.ifPresent(locked -> record(student, course, locked));
            return underWay.isPresent();
        });
        if (submitted) {
            standings.changed(student.id(), course).await().indefinitely();
        }
    }

    private void record(Viewer student, LiveCourse course, Sitting sitting) {
        List<Grade> grades = sittings.questions(sitting.id()).stream()
                .map(asked -> asked.judge(course))
                .toList();
        double score = grades.stream().mapToDouble(Grade::score).average().orElseThrow();
        boolean passed = Sitting.percent(score) >= sitting.passMark();
        database.update(
                """
                update checkpoint_answer set verdict = (?::text[])[position], score = (?::float8[])[position]
                where attempt_id = ?""",
                grades.stream().map(SubmitAttempt::verdict).toArray(String[]::new),
                grades.stream().mapToDouble(Grade::score).toArray(),
                sitting.id());
        database.update(
                "update checkpoint_attempt set submitted_at = least(?, deadline), score = ?, passed = ? where id = ?",
                clock.instant(),
                score,
                passed,
                sitting.id());
        marks.record(student.id(), new Work(course, Work.CHECKPOINT, sitting.lesson()), score, passed);

        // The checkpoint may have been removed since the attempt began.
        Optional<CheckpointRules> rules = course.lessons().stream()
                .filter(lesson -> lesson.id() == sitting.lesson())
                .findFirst()
                .map(lesson -> CheckpointRules.of(lesson.content()));
        showKeys.ifDue(sittings.candidacy(student, course, sitting.lesson(), rules), course);
    }

    private static String verdict(Grade grade) {
        return (grade.verdict() == Verdict.UNREADABLE ? Verdict.WRONG : grade.verdict()).label();
    }
}
