package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.catalog.Staff;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;

/** An instructor allows a student one attempt more than the author's limit. Who did so, and why, stays on record. */
@Singleton
public class GrantAttempt {
    private static final int LONGEST_REASON = 500;

    /** {@code by} is a name, and empty once that account is deleted. */
    public record Grant(long lesson, String by, String reason, Instant at) {}

    private final Staff staff;
    private final Database database;
    private final Clock clock;

    GrantAttempt(Staff staff, Database database, Clock clock) {
        this.staff = staff;
        this.database = database;
        this.clock = clock;
    }

    public void grant(Viewer instructor, long student, LiveLesson checkpoint, String reason) {
        staff.require(instructor, checkpoint.course(), Staff.Role.INSTRUCTOR);
        if (reason.isBlank() || reason.length() > LONGEST_REASON) {
            throw Refusal.invalid("checkpoint.needsReason", LONGEST_REASON);
        }
        if (!checkpoint.isCheckpoint()) {
            throw Refusal.notFound();
        }
        int granted = database.update("""
                insert into checkpoint_grant (account_id, lesson_id, granted_by, reason, granted_at)
                select id, ?, ?, ?, ? from account where id = ?""", checkpoint.id(), instructor.id(), reason.strip(), clock.instant(), student);
        if (granted == 0) {
            throw Refusal.notFound();
        }
    }

    /** Oldest first. It checks no access. */
    public List<Grant> given(long student, LiveCourse course) {
        return database.list(
                """
                select lesson_id, coalesce(account.name, '') as name, reason, granted_at
                from checkpoint_grant given join lesson on lesson.id = lesson_id
                left join account on account.id = granted_by
                where given.account_id = ? and course_id = ? order by given.id""",
                row -> new Grant(
                        row.asLong("lesson_id"), row.text("name"), row.text("reason"), row.instant("granted_at")),
                student,
                course.id());
    }
}
