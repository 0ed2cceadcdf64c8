package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.util.List;
import onbai.platform.database.Database;

/** Adds up submitted attempts again after a regrade, each against its own pass mark. Overrides stay. */
@Singleton
public class RescoreSittings {
    private static final String THEIR_MARKS = """
            kind = 'checkpoint' and (account_id, course_id, subject_id) in (
                select account_id, course_id, lesson_id from checkpoint_attempt where id = any (?))""";

    private record Result(long sitting, double score, boolean passed) {}

    private final Database database;

    RescoreSittings(Database database) {
        this.database = database;
    }

    /** Call it in the regrade's transaction, which must then tell the enrolments. */
    public void rescore(List<Long> sittings) {
        if (sittings.isEmpty()) {
            return;
        }
        Object ids = sittings.toArray(Long[]::new);
        List<Result> results = database.list(
                """
                select id, pass_mark, (select avg(score) from standing_answer
                                       where (account_id, attempt) = (sitting.account_id, sitting.id) and in_checkpoint)
                from checkpoint_attempt sitting where id = any (?)""",
                row -> new Result(
                        row.asLong("id"),
                        row.asDouble("avg"),
                        Sitting.percent(row.asDouble("avg")) >= row.asInt("pass_mark")),
                ids);
        database.update(
                """
                update checkpoint_attempt set (score, passed) = (result.score, result.passed)
                from unnest(?::bigint[], ?::float8[], ?::boolean[]) as result (sitting, score, passed)
                where id = sitting""",
                results.stream().mapToLong(Result::sitting).toArray(),
                results.stream().mapToDouble(Result::score).toArray(),
                results.stream().map(Result::passed).toArray(Boolean[]::new));
        // Locked first, so that the update sees an attempt that is being submitted at this moment.
        database.list("select from mark where " + THEIR_MARKS + " for update", row -> true, ids);
        database.update("""
                update mark set (best_score, passed) = (
                    select max(score), bool_or(passed) from checkpoint_attempt
                    where (account_id, lesson_id) = (mark.account_id, mark.subject_id))
                where\s""" + THEIR_MARKS, ids);
    }
}
