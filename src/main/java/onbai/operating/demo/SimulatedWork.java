package onbai.operating.demo;

import com.google.common.collect.Lists;
import java.time.Instant;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.WorkRules;
import onbai.core.grading.CheckpointRules;
import onbai.core.grading.Grade;
import onbai.core.scheduling.Rating;
import onbai.core.standing.Answer;
import onbai.core.standing.Attempt;
import onbai.core.standing.ItemState;
import onbai.core.standing.Judgement;
import onbai.core.written.Writing;
import onbai.learning.checkpoint.CheckpointAttempts;
import onbai.learning.judge.Program;
import onbai.learning.judge.Report;
import onbai.learning.record.ItemKey;
import onbai.learning.record.Recording;
import onbai.learning.runs.RunJob;
import onbai.learning.runs.SendRun;
import onbai.learning.written.WrittenAnswers;
import onbai.platform.sandbox.Toolchain;

/** Puts one simulated student's work on record, by the same writer and rules as a real student's. */
record SimulatedWork(
        Recording recording, CheckpointAttempts attempts, SendRun runs, WrittenAnswers written, long account) {

    static final int CASES = 8;

    static final Program PROGRAM = new Program(Toolchain.JAVA, "// Simulated: no program was written or run.");

    static final Writing WRITING = Writing.EMPTY.withText("Simulated: no answer was written.");

    /** A checkpoint attempt that has been submitted. */
    record Submitted(long id, boolean passed) {}

    ItemState state(LiveItem item) {
        return recording.history(ItemKey.of(account, item)).state();
    }

    /** Another try at the same showing is no review. */
    void practise(LikelyAnswers.Reply reply, Instant at, boolean isReview) {
        recording.answer(account, reply.item(), reply.answer(at), reply.judgement(at));
        if (isReview) {
            review(reply, at);
        }
    }

    Submitted attempt(
            LiveLesson checkpoint, int number, List<LikelyAnswers.Reply> replies, Instant started, Instant submitted) {
        List<CheckpointAttempts.Drawn> drawn = Lists.transform(
                replies,
                reply -> new CheckpointAttempts.Drawn(
                        reply.item().id(), reply.item().version(), reply.seed()));
        long id = attempts.add(account, checkpoint, number, drawn, started, null, true);
        replies.forEach(reply -> recording.answerInAttempt(
                ItemKey.of(account, reply.item()),
                checkpoint.id(),
                id,
                number == 1,
                reply.answer(submitted),
                reply.judgement(submitted)));
        attempts.markSubmitted(id, submitted);
        List<Double> scores = Lists.transform(replies, reply -> reply.grade().score());
        List<Double> points = Lists.transform(
                replies, reply -> WorkRules.of(reply.item().content()).points());
        int passMark = CheckpointRules.of(checkpoint.content()).pass();
        return new Submitted(id, new Attempt(submitted, passMark, true, scores, points).passed());
    }

    /** The replies are those of the last attempt. */
    void seeKeys(List<Submitted> made, List<LikelyAnswers.Reply> replies, Instant at) {
        attempts.markKeysShown(Lists.transform(made, Submitted::id));
        replies.stream().filter(reply -> !reply.item().kind().isWork()).forEach(reply -> review(reply, at));
    }

    void program(LiveItem item, int passed, Instant at) {
        var report = Report.counted(passed, CASES);
        var answer = new Answer(item.version(), at, 0, PROGRAM.parts());
        runs.simulate(recording, account, item, answer, new RunJob.Outcome(report, report.grade()));
    }

    /** It waits for a marker. Each student's differs, since answers that are the same are marked as one. */
    void handIn(LiveItem item, Instant at) {
        Writing writing = WRITING.withText(WRITING.text() + " It stands for that of student " + account + ".");
        int number = recording.answer(account, item, new Answer(item.version(), at, 0, writing.parts()), null);
        written.add(ItemKey.of(account, item), number, item.version(), writing);
    }

    void lab(LiveItem item, Instant at) {
        var answer = new Answer(item.version(), at, 0, List.of());
        recording.answer(account, item, answer, Judgement.of(Judgement.Source.RUN, Grade.CORRECT, at));
    }

    private void review(LikelyAnswers.Reply reply, Instant at) {
        var key = ItemKey.of(account, reply.item());
        Rating rating =
                reply.answer(at).rating(reply.item().kind(), reply.grade().verdict());
        recording.review(key, recording.history(key).answers(), rating, at);
    }
}
