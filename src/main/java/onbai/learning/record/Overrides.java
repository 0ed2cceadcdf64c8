package onbai.learning.record;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Scores that instructors put in place of the earned ones, which stay on record. */
@Singleton
public class Overrides {
    private static final int LONGEST_REASON = 500;

    /** {@code score} is null where an override was taken back, and {@code instructor} once their account is gone. */
    public record Decision(
            Work work,
            @Nullable Double score,
            String reason,
            @Nullable String instructor,
            Instant at) {}

    private final Database database;
    private final Enrolments enrolments;
    private final Standings standings;
    private final Clock clock;

    Overrides(Database database, Enrolments enrolments, Standings standings, Clock clock) {
        this.database = database;
        this.enrolments = enrolments;
        this.standings = standings;
        this.clock = clock;
    }

    /**
     * A pass that the student has earned stays, whatever the score.
     *
     * @param score from 0 to 1, or null to go back to the earned score
     * @param passes whether the work counts as done because of it
     */
    public void set(Viewer instructor, long student, Work work, @Nullable Double score, boolean passes, String reason) {
        if (reason.isBlank() || reason.length() > LONGEST_REASON) {
            throw Refusal.invalid("report.reasonNeeded", LONGEST_REASON);
        }
        LiveCourse course = work.course();
        database.inTransaction(() -> {
            database.update(
                    """
                    with decided as (
                      insert into score_override (account_id, course_id, kind, subject_id, score, reason,
                                                  instructor_id, decided_at)
                      values (?, ?, ?, ?, ?::float8, ?, ?, ?) returning *)
                    insert into mark (account_id, course_id, kind, subject_id, override_score, override_passes,
                                      passed, marked_at)
                    select account_id, course_id, kind, subject_id, score, ?, false, decided_at from decided
                    on conflict (account_id, course_id, kind, subject_id) do update
                    set override_score = excluded.override_score, override_passes = excluded.override_passes""",
                    student,
                    course.id(),
                    work.kind(),
                    work.subject(),
                    score,
                    reason.strip(),
                    instructor.id(),
                    clock.instant(),
                    passes);
            database.update(
                    "delete from mark where account_id = ? and best_score is null and override_score is null", student);
            enrolments.changed(course, List.of(student));
            return student;
        });
        standings.changed(student, course).await().indefinitely();
    }

    /** Oldest first. */
    public List<Decision> of(long student, LiveCourse course) {
        return database.list(
                """
                select kind, subject_id, score, reason, name, decided_at
                from score_override left join account on account.id = instructor_id
                where account_id = ? and course_id = ? order by score_override.id""",
                row -> new Decision(
                        new Work(course, row.text("kind"), row.asLong("subject_id")),
                        row.valueOrNull("score", Double.class),
                        row.text("reason"),
                        row.valueOrNull("name", String.class),
                        row.instant("decided_at")),
                student,
                course.id());
    }
}
