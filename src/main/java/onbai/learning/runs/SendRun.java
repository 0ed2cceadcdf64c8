package onbai.learning.runs;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import onbai.catalog.LiveItem;
import onbai.core.grading.Grade;
import onbai.core.standing.Answer;
import onbai.core.standing.Judgement;
import onbai.learning.record.IdempotencyKey;
import onbai.learning.record.ItemKey;
import onbai.learning.record.RecordOfWork;
import onbai.learning.record.Recording;
import onbai.learning.record.Work;
import onbai.people.account.Viewer;
import onbai.platform.database.StoredJson;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Hands a program or an experiment in, as an answer that is pending, and queues the run that will judge it. */
@Singleton
public record SendRun(RecordOfWork record, Runs runs, Clock clock) {

    /** A learner's runs go behind one place for each that they have waiting, and may not have this many. */
    public static final int REGRADE_PRIORITY = -100;

    /** Those whose clock still runs go before a class that has just handed in. */
    private static final int ATTEMPT_PRIORITY = REGRADE_PRIORITY / 2;

    private static final Duration TRIALS_KEPT = Duration.ofMinutes(10);
    private static final Duration EXPERIMENTS_KEPT = Duration.ofDays(1);

    /** Runs that share a key are one. {@code requireRoom} refuses if the queue cannot take another. */
    public Run send(
            Viewer learner,
            LiveItem item,
            Run.Purpose purpose,
            List<String> input,
            @Nullable String key,
            Consumer<Runs.Backlog> requireRoom) {
        IdempotencyKey.check(key);
        runs.forgetExpired(clock.instant());
        long id = record.write(learner.id(), recording -> {
            Optional<Run> earlier = Optional.ofNullable(key).flatMap(used -> runs.withKey(learner.id(), used));
            if (earlier.isPresent()) {
                return earlier.get().id();
            }
            Runs.Backlog backlog = runs.backlog(learner.id(), RunJob.kindFor(item));
            requireRoom.accept(backlog);
            var answer = new Answer(item.version(), clock.instant(), 0, input);
            Integer number = purpose == Run.Purpose.TRIAL ? null : recording.answer(learner.id(), item, answer, null);
            long added =
                    runs.add(row(learner.id(), item, answer, number, key, null)).orElseThrow();
            // Whoever has runs waiting goes behind those who have none.
            runs.queue(added, RunJob.kindFor(item), -backlog.own());
            return added;
        });
        Run run = runs.find(id).orElseThrow(Refusal::notFound);
        if (run.itemId() != item.id() || run.purpose() != purpose) {
            throw IdempotencyKey.usedForSomethingElse();
        }
        return run;
    }

    /** Marks an item as done with no run, where the site cannot run it. */
    public void skip(Viewer learner, LiveItem item) {
        var skipped = new Answer(item.version(), clock.instant(), 0, List.of());
        var done = Judgement.of(Judgement.Source.GRADER, Grade.CORRECT, skipped.answeredAt());
        record.change(learner.id(), recording -> recording.answer(learner.id(), item, skipped, done));
    }

    /** Runs an answer again on the item's present version, once. Call it in a transaction. */
    public void regrade(long account, LiveItem item, int answerNumber, @Nullable Long regrade) {
        String once = item.lesson().isCheckpoint() ? regrade + ":" + answerNumber : Long.toString(item.version());
        queue(ItemKey.of(account, item), item.version(), Run.Purpose.REGRADE, answerNumber, regrade, "regrade:" + once);
    }

    /** Queues the program of a checkpoint attempt, in the transaction that submits it. No queue is too long for it. */
    public void inAttempt(ItemKey key, long version, int answerNumber) {
        queue(key, version, Run.Purpose.SUBMISSION, answerNumber, null, null);
    }

    /** As {@link #inAttempt}, for a regrade that was ordered while the attempt was under way. */
    public void againInAttempt(ItemKey key, long version, int answerNumber, long regrade) {
        queue(key, version, Run.Purpose.REGRADE, answerNumber, regrade, null);
    }

    private void queue(
            ItemKey key,
            long version,
            Run.Purpose purpose,
            int answerNumber,
            @Nullable Long regrade,
            @Nullable String once) {
        int priority = purpose == Run.Purpose.REGRADE ? REGRADE_PRIORITY : ATTEMPT_PRIORITY;
        runs.add(new Runs.NewRun(key, version, purpose, null, answerNumber, regrade, clock.instant(), null, once, null))
                .ifPresent(id -> runs.queue(id, RunJob.PROGRAMS, priority));
    }

    /** Records a submission whose outcome is known without running it, as a simulated student's is. */
    public void simulate(Recording recording, long account, LiveItem item, Answer answer, RunJob.Outcome outcome) {
        int number = recording.answer(
                account, item, answer, Judgement.of(Judgement.Source.RUN, outcome.grade(), answer.answeredAt()));
        runs.add(row(account, item, answer, number, null, StoredJson.write(outcome.result())));
    }

    private static Runs.NewRun row(
            long account,
            LiveItem item,
            Answer answer,
            @Nullable Integer number,
            @Nullable String key,
            @Nullable String result) {
        Instant now = answer.answeredAt();
        boolean trial = number == null;
        Instant keptUntil =
                trial ? now.plus(TRIALS_KEPT) : Work.of(item).isGraded() ? null : now.plus(EXPERIMENTS_KEPT);
        Run.Purpose purpose = trial ? Run.Purpose.TRIAL : Run.Purpose.SUBMISSION;
        List<String> input = trial ? answer.parts() : null;
        return new Runs.NewRun(
                ItemKey.of(account, item), item.version(), purpose, input, number, null, now, keptUntil, key, result);
    }
}
