package onbai.learning.runs;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.learning.record.ItemKey;
import onbai.people.account.Viewer;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** The table of runs. It checks no access. */
@Singleton
public record Runs(Sql sql, Jobs jobs) {

    private static final String RUNS = """
            select id, account_id, course_id, item_id, item_version_id, purpose, answer_number, regrade_id, sent_at, job_id,
                   result, lost, coalesce(input, (
                       select parts from answer
                       where (account_id, item_id, number) = (run.account_id, run.item_id, answer_number))) as input
            from run
            """;

    private record Used(long accountId, int tries) {}

    /** How many runs that learners sent are waiting or running: one learner's own, and everyone's. */
    public record Backlog(int own, int all) {}

    /** One of a learner's answers to an item. */
    public record Submitted(long accountId, long itemId, int number) {}

    /** A row of the table. A trial has its {@code input}, and any other its {@code answerNumber}. */
    record NewRun(
            @JsonUnwrapped ItemKey key,
            long itemVersionId,
            Run.Purpose purpose,
            @Nullable List<String> input,
            @Nullable Integer answerNumber,
            @Nullable Long regradeId,
            Instant sentAt,
            @Nullable Instant keptUntil,
            @Nullable String idempotencyKey,
            @Nullable String result) {}

    public Run own(Viewer learner, LiveItem item, long id) {
        return find(id).filter(run -> run.accountId() == learner.id() && run.itemId() == item.id())
                .orElseThrow(Refusal::notFound);
    }

    /** As {@link Jobs#place} gives it, and 0 once the run has ended. */
    public int place(Run run) {
        return run.isWaiting() ? jobs.place(run.jobId()).orElse(0) : 0;
    }

    /** Those of one item that were not trials, the latest first. */
    public List<Run> handedIn(long account, LiveItem item, boolean onlyJudged, int most) {
        return sql.query(RUNS + """
                where (account_id, item_id) = (:account, :item) and purpose <> 'trial' and (result is not null or not :onlyJudged)
                order by id desc limit :most""")
                .bindMap(Map.of("account", account, "item", item.id(), "onlyJudged", onlyJudged, "most", most))
                .mapTo(Run.class)
                .list();
    }

    /** How many of a learner's submissions have been judged. */
    public int attempts(long account, LiveItem item) {
        return sql.query("""
                select count(*) from run
                where (account_id, item_id, purpose) = (:account, :item, 'submission') and result is not null""")
                .bindMap(Map.of("account", account, "item", item.id()))
                .mapTo(Integer.class)
                .one();
    }

    /** As {@link #attempts}, with those that still wait. */
    public int triesUsed(long account, LiveItem item) {
        return triesUsed(List.of(account), item).getOrDefault(account, 0);
    }

    /** By account, of those that have used any. */
    public Map<Long, Integer> triesUsed(List<Long> accounts, LiveItem item) {
        return sql.query("""
                select account_id, count(*) as tries from run
                where account_id = any (:accounts) and item_id = :item and purpose = 'submission' and not lost group by 1""")
                .bindArray("accounts", Long.class, accounts)
                .bind("item", item.id())
                .mapTo(Used.class)
                .collect(Collectors.toMap(Used::accountId, Used::tries));
    }

    /** The runs of one answer, oldest first. */
    public List<Run> ofAnswer(long account, long item, int number) {
        return sql.query(RUNS + "where (account_id, item_id, answer_number) = (:account, :item, :number) order by id")
                .bindMap(Map.of("account", account, "item", item, "number", number))
                .mapTo(Run.class)
                .list();
    }

    /** Programs in checkpoint attempts that have no score and no run to come: it was lost, or an admin discarded its job. */
    public List<Submitted> stranded(LiveCourse course, List<Long> items) {
        return sql.query("""
                select account_id, item_id, number from run sent join judged_answer using (account_id, item_id)
                where item_id = any (:items) and purpose = 'submission' and result is null and number = answer_number
                  and attempt_id is not null and score is null
                  and account_id in (select account_id from current_learner where course_id = :course) and not exists (
                    select from run join job on job.id = job_id
                    where (account_id, item_id, answer_number) = (sent.account_id, sent.item_id, sent.answer_number)
                      and result is null and not lost)""")
                .bind("course", course.id())
                .bindArray("items", Long.class, items)
                .mapTo(Submitted.class)
                .list();
    }

    /** Whether some run of one answer waits or runs, and its job has not been discarded. */
    public boolean isComing(long account, long item, int number) {
        return sql.query("""
                select exists (select from run join job on job.id = job_id and job.state in ('waiting', 'running')
                  where (account_id, item_id, answer_number) = (:account, :item, :number) and result is null and not lost)""")
                .bindMap(Map.of("account", account, "item", item, "number", number))
                .mapTo(Boolean.class)
                .one();
    }

    Optional<Run> find(long id) {
        return sql.query(RUNS + "where id = :id")
                .bind("id", id)
                .mapTo(Run.class)
                .findOne();
    }

    Optional<Run> withKey(long account, String key) {
        return sql.query(RUNS + "where account_id = :account and idempotency_key = :key")
                .bindMap(Map.of("account", account, "key", key))
                .mapTo(Run.class)
                .findOne();
    }

    /** Gives nothing if the account has already used the key. */
    Optional<Long> add(NewRun run) {
        return sql.query("""
                insert into run (account_id, course_id, item_id, item_version_id, purpose, input, answer_number, regrade_id,
                                 sent_at, kept_until, idempotency_key, result)
                select account_id, course_id, item_id, item_version_id, purpose, input, answer_number, regrade_id,
                       sent_at, kept_until, idempotency_key, result
                from json_populate_recordset(null::run, :run::json) on conflict do nothing returning id""")
                .bind("run", JsonRows.of(List.of(run)))
                .mapTo(Long.class)
                .findOne();
    }

    void queue(long id, String jobKind, int priority) {
        long job = jobs.enqueue(NewJob.of(jobKind, id).withPriority(priority)).orElseThrow();
        sql.update("update run set job_id = :job where id = :id")
                .bindMap(Map.of("job", job, "id", id))
                .execute();
    }

    /** Without a result the run is lost, which frees its key for a new try. False if another worker got there first. */
    boolean end(long id, @Nullable String result) {
        return sql.update("""
                update run set result = :result, lost = :lost, idempotency_key = case when not :lost then idempotency_key end
                where id = :id and result is null and not (lost and :lost)""")
                        .bindMap(Map.of("id", id, "lost", result == null))
                        .bind("result", result)
                        .execute()
                == 1;
    }

    /** The score that stands for the run's answer, if any does. */
    Optional<Double> standingScore(Run run) {
        return sql.query("""
                select score from judged_answer
                where (account_id, item_id, number) = (:accountId, :itemId, :answerNumber) and score is not null""").bindMethods(run).mapTo(Double.class).findOne();
    }

    /** The join leaves out a run whose job an admin has discarded. */
    Backlog backlog(long account, String jobKind) {
        return sql.query("""
                select count(*) filter (where account_id = :account) as own, count(*) as all from run join job on job.id = job_id
                where result is null and not lost and purpose <> 'regrade' and kind = :kind""")
                .bindMap(Map.of("account", account, "kind", jobKind))
                .mapTo(Backlog.class)
                .one();
    }

    void forgetExpired(Instant now) {
        sql.update("""
                delete from run where id in (
                    select id from run where kept_until < :now and (result is not null or lost) for update skip locked)""").bind("now", now).execute();
    }
}
