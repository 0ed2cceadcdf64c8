package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.core.grading.Grade;
import onbai.core.grading.Verdict;
import onbai.core.standing.Answer;
import onbai.core.standing.Judgement;
import onbai.learning.record.ItemKey;
import onbai.learning.record.RecordOfWork;
import onbai.learning.record.Recording;
import onbai.learning.regrade.Regrade;
import onbai.learning.regrade.Regrades;
import onbai.learning.runs.SendRun;
import onbai.learning.written.WrittenAnswers;

/** Hands in what an attempt has saved, exactly once. */
@Singleton
record SubmitAttempt(
        RecordOfWork record,
        CheckpointAttempts attempts,
        AskedQuestions questions,
        Regrades regrades,
        AskedPrograms programs,
        WrittenAnswers writtenAnswers,
        SendRun sendRun,
        Clock clock) {

    /** Passes over those that have been submitted. */
    void submit(LiveCourse course, List<CheckpointAttempt> wanted) {
        record.writeAll(Lists.transform(wanted, CheckpointAttempt::accountId), (recording, present) -> {
            Map<CheckpointAttempt, List<AskedQuestion>> asked = Maps.toMap(
                    attempts.lockUnderWay(Lists.transform(wanted, CheckpointAttempt::id)),
                    attempt -> questions.of(course, attempt));
            recording.load(asked.entrySet().stream()
                    .flatMap(one ->
                            one.getValue().stream().map(question -> one.getKey().key(question.item())))
                    .toList());
            asked.forEach((attempt, its) -> handIn(recording, course, attempt, its));
        });
    }

    /** Each answer is graded by the key that it was asked with, and then by any regrade ordered since. */
    private void handIn(Recording recording, LiveCourse course, CheckpointAttempt attempt, List<AskedQuestion> asked) {
        ListMultimap<Long, Regrade> missed =
                Multimaps.index(regrades.orderedSince(course, attempt.startedAt()), Regrade::item);
        Instant now = clock.instant();
        Instant at = Comparators.min(now, requireNonNullElse(attempt.deadline(), now));

        for (AskedQuestion question : asked) {
            ItemKey key = attempt.key(question.item());
            boolean isProgram = programs.hasProgram(question);
            boolean isWriting = !question.writing().isEmpty();
            // A program stays pending until its run has judged it, and writing until a person has marked it.
            Judgement judgement = isProgram || isWriting ? null : grade(question, now);
            int number = recording.answerInAttempt(
                    key, attempt.lessonId(), attempt.id(), attempt.number() == 1, question.answer(at), judgement);
            if (judgement != null) {
                for (Regrade regrade : missed.get(question.item())) {
                    Optional<Judgement> later = regrade.judge(question.given(), requireNonNull(judgement.score()), now);
                    later.ifPresent(changed -> recording.judge(key, number, changed));
                    judgement = later.orElse(judgement);
                }
            } else if (isProgram) {
                queueRuns(key, number, question.version(), missed.get(question.item()));
            } else {
                writtenAnswers.add(key, number, question.version(), question.writing());
            }
        }
        attempts.markSubmitted(attempt.id(), at);
    }

    /** What is unanswered or unreadable is wrong by now. */
    private static Judgement grade(AskedQuestion question, Instant now) {
        Grade grade = question.judge();
        return Judgement.of(Judgement.Source.GRADER, grade.verdict() == Verdict.UNREADABLE ? Grade.WRONG : grade, now);
    }

    /** A regrade that the program missed can only raise its score. */
    private void queueRuns(ItemKey key, int number, long version, List<Regrade> missed) {
        sendRun.inAttempt(key, version, number);
        Streams.findLast(missed.stream())
                .filter(regrade -> regrade.version() != version && Answer.Kind.of(regrade.key()) == Answer.Kind.CODE)
                .ifPresent(regrade -> sendRun.againInAttempt(key, regrade.version(), number, regrade.id()));
    }
}
