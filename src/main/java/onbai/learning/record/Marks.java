package onbai.learning.record;

import jakarta.inject.Singleton;
import java.time.Clock;
import onbai.platform.database.Database;

/** Keeps each learner's best result at a piece of {@link Work}. */
@Singleton
public class Marks {
    private final Database database;
    private final Clock clock;

    Marks(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /**
     * Enrols the learner too. Call it in the transaction that stores the attempt, and {@link Standings#changed} after
     * the commit.
     *
     * @param score from 0 to 1
     */
    public void record(long account, Work work, double score, boolean passed) {
        database.update(
                """
                with marked as (
                  insert into mark (account_id, course_id, kind, subject_id, best_score, passed, marked_at)
                  values (?, ?, ?, ?, ?, ?, ?)
                  on conflict (account_id, course_id, kind, subject_id) do update
                  set best_score = greatest(mark.best_score, excluded.best_score),
                      passed = mark.passed or excluded.passed,
                      marked_at = excluded.marked_at
                  returning course_id, account_id, marked_at)
                insert into enrolment (course_id, account_id, enrolled_at) select * from marked""" + Enrolments.OR_NOTE_ACTIVITY,
                account,
                work.course().id(),
                work.kind(),
                work.subject(),
                score,
                passed,
                clock.instant());
    }
}
