package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.core.grading.Grade;
import onbai.core.grading.Verdict;
import onbai.core.standing.Judgement;
import onbai.learning.record.ItemKey;
import onbai.learning.record.RecordOfWork;
import onbai.learning.record.Recording;
import onbai.learning.regrade.Regrade;
import onbai.learning.regrade.Regrades;
import onbai.platform.database.Sql;

/** Hands in what an attempt has saved, exactly once. */
@Singleton
record SubmitAttempt(
        Sql sql,
        RecordOfWork record,
        CheckpointAttempts attempts,
        AskedQuestions questions,
        Regrades regrades,
        ShowKeys showKeys,
        Clock clock) {

    void submit(LiveCourse course, CheckpointAttempt attempt) {
        sql.useTransaction(() -> {
            record.writeIfPresent(attempt.accountId(), recording -> {
                if (attempts.lockIfUnderWay(attempt.id())) {
                    handIn(recording, course, attempt);
                }
            });
            showKeys.ifDue(attempts.status(attempt.accountId(), course, attempt.lessonId()), course);
        });
    }

    /** Each answer is graded by the key that it was asked with, and then by any regrade ordered since. */
    private void handIn(Recording recording, LiveCourse course, CheckpointAttempt attempt) {
        ListMultimap<Long, Regrade> missed =
                Multimaps.index(regrades.orderedSince(course, attempt.startedAt()), Regrade::item);
        Instant now = clock.instant();
        Instant at = Comparators.min(now, requireNonNullElse(attempt.deadline(), now));
        List<AskedQuestion> asked = questions.of(course, attempt);
        recording.load(Lists.transform(asked, question -> attempt.key(question.item())));
        for (AskedQuestion question : asked) {
            ItemKey key = attempt.key(question.item());
            Grade graded = question.judge();
            // What is unanswered or unreadable is wrong by now.
            Judgement judgement = Judgement.of(
                    Judgement.Source.GRADER, graded.verdict() == Verdict.UNREADABLE ? Grade.WRONG : graded, now);
            int number = recording.answerInAttempt(
                    key, attempt.lessonId(), attempt.id(), attempt.number() == 1, question.answer(at), judgement);
            for (Regrade regrade : missed.get(question.item())) {
                Optional<Judgement> later = regrade.judge(question.given(), requireNonNull(judgement.score()), now);
                later.ifPresent(changed -> recording.judge(key, number, changed));
                judgement = later.orElse(judgement);
            }
        }
        attempts.markSubmitted(attempt.id(), at);
    }
}
