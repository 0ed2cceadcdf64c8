package onbai.learning.enrolment;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import onbai.learning.record.WorkChanged;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;

/** Follows the record of work: a learner's first work enrols them, and any change tells reports to count them again. */
@Singleton
record Enrolments(Sql sql, Clock clock) {

    void follow(@Observes WorkChanged change) {
        sql.update("""
                insert into enrolment (course_id, account_id, enrolled_at, active_at)
                select course_id, account_id, coalesce(first_at, :now), last_at
                from json_to_recordset(:learners::json) changed (course_id bigint, account_id bigint, first_at timestamptz, last_at timestamptz)
                order by course_id, account_id
                on conflict (course_id, account_id) do update
                set active_at = greatest(enrolment.active_at, excluded.active_at), changes = enrolment.changes + 1""")
                .bind("learners", JsonRows.of(change.learners()))
                .bind("now", clock.instant())
                .execute();
    }
}
