package onbai.learning.checkpoint;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;

/** Submits what a cohort has under way, as a closing time would. It checks no access. */
@Singleton
public record EndAttempts(Sql sql, CheckpointAttempts attempts, SubmitAttempt submitAttempt) {
    private static final int BATCH = 100;

    /** Call it in a transaction. It refuses if that leaves a score to wait for, which would be frozen as none. */
    public void of(LiveCourse course, long cohort) {
        Lists.partition(attempts.underWayIn(course, cohort), BATCH)
                .forEach(batch -> submitAttempt.submit(course, batch));
        int pending = sql.query("""
                select count(*) from work_result join student using (account_id, course_id)
                where (course_id, cohort_id) = (:course, :cohort) and kind in ('checkpoint', 'written') and pending and override_score is null""")
                .bindMap(Map.of("course", course.id(), "cohort", cohort))
                .mapTo(Integer.class)
                .one();
        if (pending > 0) {
            throw new Refusal(409, "checkpoint.notAllMarked", pending);
        }
    }
}
