package onbai.learning.record;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.core.standing.ScoreOverride;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;

/** Scores that instructors put in place of the earned ones, which stay on record. */
@Singleton
public record Overrides(Sql sql, Markers markers, RecordOfWork record, Clock clock) {

    private static final int LONGEST_REASON = 500;

    /** {@code instructor} is a name, and null once their account is gone. */
    public record Decision(
            @Nested Work work,
            @Nested ScoreOverride override,
            @Nullable String instructor) {}

    /** {@code score} and {@code passes} are as in {@link ScoreOverride}. */
    public void set(
            Viewer instructor,
            long student,
            LiveCourse course,
            Work work,
            @Nullable Double score,
            boolean passes,
            String reason) {
        markers.require(instructor, student, course);
        if (reason.isBlank() || reason.length() > LONGEST_REASON) {
            throw Refusal.invalid("report.reasonNeeded", LONGEST_REASON);
        }
        var override = new ScoreOverride(score, passes, reason.strip(), instructor.id(), clock.instant());
        record.writeIfPresent(student, recording -> recording.override(student, course, work, override));
    }

    /** The score of work done elsewhere, which needs no reason. Null takes it away. It checks no access. */
    public void enter(
            Recording recording, Viewer marker, long student, LiveCourse course, Work work, @Nullable Double score) {
        recording.override(
                student, course, work, new ScoreOverride(score, score != null, "", marker.id(), clock.instant()));
    }

    /** Oldest first. */
    public List<Decision> of(long student, LiveCourse course) {
        return sql.query("""
                select case when lesson_id is not null then 'checkpoint'
                            else coalesce((select case type when 'written' then type else 'code' end
                                           from item where item.id = judgement.item_id), 'elsewhere') end as kind,
                       coalesce(lesson_id, item_id) as id,
                       score, passes, reason, judged_by, judged_at, name as instructor
                from judgement left join account on account.id = judged_by
                where account_id = :student and course_id = :course and source = 'override' order by judgement.id""")
                .bind("student", student)
                .bind("course", course.id())
                .mapTo(Decision.class)
                .list();
    }
}
