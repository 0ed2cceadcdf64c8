package onbai.learning.record;

import jakarta.inject.Singleton;
import java.util.Collection;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Database;

/** Every write to a learner's items, passages or marks must show in their enrolment, or reports miss it for a day. */
@Singleton
public class Enrolments {
    /** Ends the {@code insert into enrolment (course_id, account_id, enrolled_at)} that goes with a learner's own work. */
    public static final String OR_NOTE_ACTIVITY = """
             on conflict (course_id, account_id) do update
            set active_at = excluded.enrolled_at, changes = enrolment.changes + 1
            """;

    private final Database database;

    Enrolments(Database database) {
        this.database = database;
    }

    /** For writes that are not new work, such as a regrade. Call it last in their transaction. */
    public void changed(LiveCourse course, Collection<Long> accounts) {
        database.update(
                "update enrolment set changes = changes + 1 where course_id = ? and account_id = any (?)",
                course.id(),
                accounts.toArray(Long[]::new));
    }
}
