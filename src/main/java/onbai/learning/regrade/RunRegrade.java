package onbai.learning.regrade;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.learning.record.ItemKey;
import onbai.learning.record.RecordOfWork;
import onbai.learning.record.Recording;
import onbai.learning.runs.Runs;
import onbai.learning.runs.SendRun;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobHandler;
import onbai.platform.jobs.JobKind;

/** Carries out a regrade, some learners at a time. It compares with the scores that stand, so a rerun adds nothing. */
@Singleton
@JobKind("regrade-question")
public record RunRegrade(
        Sql sql,
        Catalog catalog,
        Regrades regrades,
        GivenAnswers answers,
        SendRun sendRun,
        Runs runs,
        RecordOfWork record,
        Clock clock)
        implements JobHandler<Long> {

    /** These learners' own answers wait meanwhile. */
    private static final int BATCH = 500;

    /** A learner's best program, which is worth running on the exercise's present cases. */
    public record Rerun(long accountId, int number) {}

    @Override
    public void run(Long id) {
        Regrade regrade = regrades.get(id);
        LiveItem live = catalog.find(regrade.course())
                .flatMap(course -> course.findItem(regrade.item()))
                .orElseThrow(() -> new IllegalStateException("Item " + regrade.item() + " is not on the site"));
        var item = new LiveItem(live.lesson(), live.id(), regrade.version(), regrade.key());
        if (item.kind().isRun()) {
            reruns(item)
                    .forEach(rerun -> record.writeIfPresent(
                            rerun.accountId(), unused -> sendRun.regrade(rerun.accountId(), item, rerun.number(), id)));
        } else {
            for (List<Long> batch : Lists.partition(learners(item.course()), BATCH)) {
                record.writeAll(batch, (recording, present) -> rejudge(regrade, item, batch, recording));
                if (regrades.isSuperseded(regrade)) {
                    gaveUp(id);
                    return;
                }
            }
        }
        regrades.end(id, "done");
    }

    @Override
    public void gaveUp(Long id) {
        regrades.end(id, "stopped");
    }

    /** One for each learner who has not passed, and whose work has not been run on this version. */
    public List<Rerun> reruns(LiveItem exercise) {
        if (exercise.lesson().isCheckpoint()) {
            return rerunsInAttempts(exercise);
        }
        return sql.query("""
                select result.account_id, number from work_result result, lateral (
                    select number from judged_answer
                    where (account_id, item_id, kind) = (result.account_id, :id, 'code') and score is not null
                      and item_version_id <> :version
                    order by score desc, number desc limit 1) best
                where (kind, item_id) = ('code', :id) and not passed
                  and result.account_id in (select account_id from current_learner where course_id = :course.id) and not exists (
                    select from run
                    where (account_id, item_id, item_version_id, purpose) = (result.account_id, :id, :version, 'regrade')
                      and not lost)""").bindMethods(exercise).mapTo(Rerun.class).list();
    }

    /** Every program that could gain by this version, since any attempt may turn out the best, and those whose run was lost. */
    private List<Rerun> rerunsInAttempts(LiveItem question) {
        List<Rerun> outdated =
                sql.query("""
                select account_id, number from run sent join judged_answer using (account_id, item_id)
                where item_id = :id and purpose = 'submission' and number = answer_number and attempt_id is not null
                  and coalesce(score, 0) < 1
                  and account_id in (select account_id from current_learner where course_id = :course.id) and not exists (
                    select from run
                    where (account_id, item_id, answer_number, item_version_id) = (sent.account_id, :id, sent.answer_number, :version)
                      and not lost)""").bindMethods(question).mapTo(Rerun.class).list();
        Stream<Rerun> lost = runs.stranded(question.course(), List.of(question.id())).stream()
                .map(one -> new Rerun(one.accountId(), one.number()));
        return Stream.concat(lost, outdated.stream()).distinct().toList();
    }

    private List<Long> learners(LiveCourse course) {
        return sql.query("select account_id from current_learner where course_id = :course order by 1")
                .bind("course", course.id())
                .mapTo(Long.class)
                .list();
    }

    private void rejudge(Regrade regrade, LiveItem item, List<Long> learners, Recording recording) {
        if (regrades.isSuperseded(regrade)) {
            return;
        }
        answers.of(
                answers.versions(item),
                learners,
                regrade.orderedAt(),
                group -> regrade.judge(group.given(), group.score(), clock.instant())
                        .ifPresent(judgement -> Streams.forEachPair(
                                group.accounts().stream(),
                                group.numbers().stream(),
                                (account, number) ->
                                        recording.judge(ItemKey.of(account, item), number.intValue(), judgement))));
    }
}
