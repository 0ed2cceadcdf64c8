package onbai.teaching.analysis;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import onbai.catalog.LiveItem;
import onbai.learning.checkpoint.RescoreSittings;
import onbai.learning.record.Enrolments;
import onbai.learning.regrade.Rejudge;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;

/** Records changed scores, and derives again all that follows from them. Review schedules stay as they are. */
@Singleton
class Rescore {
    private static final String CHANGES = """
            jsonb_to_recordset(?::jsonb) as change (account bigint, checkpoint boolean, attempt bigint, answer text[],
                                                    before float8, verdict text, after float8)""";

    private static final String SUPERSEDE = """
            update regraded_answer earlier set superseded = true from %s
            where (account_id, item_id, in_checkpoint, earlier.attempt) = (account, ?, checkpoint, change.attempt)""".formatted(CHANGES);

    private static final String RECORD = """
            with added as (
              insert into regraded_answer (regrade_id, item_id, account_id, in_checkpoint, attempt, answer, old_score,
                                           verdict, score)
              select ?, ?, change.* from %s returning score > old_score as up)
            update regrade set raised = raised + (select count(*) from added where up),
                               lowered = lowered + (select count(*) from added where not up)
            where id = ?""".formatted(CHANGES);

    private static final String PRACTICE = """
            update learner_item state set (first_score, done, last_verdict) = (
                select coalesce(max(score) filter (where is_first and state.first_score is not null), state.first_score),
                       coalesce(bool_or(score = 1), state.done),
                       coalesce(max(verdict) filter (where attempt = state.attempts), state.last_verdict)
                from standing_answer
                where (account_id, item_id) = (state.account_id, state.item_id) and not in_checkpoint)
            where account_id = any (?) and (course_id, item_id) = (?, ?)""";

    record Change(
            long account,
            boolean checkpoint,
            long attempt,
            List<String> answer,
            double before,
            String verdict,
            double after) {

        static List<Change> of(Given given, Rejudge.Finding finding) {
            List<String> answer = given.carriedTo(finding.item());
            return IntStream.range(0, given.accounts().size())
                    .mapToObj(i -> new Change(
                            given.accounts().get(i),
                            given.sample().inCheckpoint(),
                            given.attempts().get(i),
                            answer,
                            given.sample().score(),
                            finding.now().verdict().label(),
                            finding.now().score()))
                    .toList();
        }
    }

    private final Database database;
    private final RescoreSittings sittings;
    private final Enrolments enrolments;

    Rescore(Database database, RescoreSittings sittings, Enrolments enrolments) {
        this.database = database;
        this.sittings = sittings;
        this.enrolments = enrolments;
    }

    /** Call it in a transaction. Returns the students whom it changed. */
    Set<Long> record(long regrade, LiveItem item, List<Change> changes) {
        String json = StoredJson.write(changes);
        database.update(SUPERSEDE, json, item.id());
        database.update(RECORD, regrade, item.id(), json, regrade);
        Set<Long> students = Set.copyOf(Lists.transform(changes, Change::account));
        Object[] states = {students.toArray(Long[]::new), item.course().id(), item.id()};
        // Locked first, so that the update sees an answer that is being committed at this moment.
        database.list(
                "select from learner_item where account_id = any (?) and (course_id, item_id) = (?, ?) for update",
                row -> true,
                states);
        database.update(PRACTICE, states);
        sittings.rescore(
                changes.stream().filter(Change::checkpoint).map(Change::attempt).toList());
        enrolments.changed(item.course(), students);
        return students;
    }
}
