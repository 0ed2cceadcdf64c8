package onbai.learning.practice;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.grading.Accepted;
import onbai.core.grading.Grade;
import onbai.core.grading.Verdict;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.Schedule;
import onbai.core.standing.Answer;
import onbai.core.standing.ItemState;
import onbai.core.standing.Judgement;
import onbai.learning.access.PracticeGate;
import onbai.learning.record.History;
import onbai.learning.record.IdempotencyKey;
import onbai.learning.record.ItemKey;
import onbai.learning.record.Recording;
import onbai.learning.record.SharedWrites;
import onbai.learning.regrade.AcceptedAnswers;
import onbai.learning.regrade.GivenAnswer;
import onbai.people.account.Viewer;
import onbai.platform.database.DatabaseFault;
import org.jspecify.annotations.Nullable;

/** Grades a try and, for a signed-in student, commits it exactly once. */
@Singleton
public record AnswerItem(
        PracticeGate gate,
        SharedWrites writes,
        EarlierAnswers earlier,
        AcceptedAnswers accepted,
        Variants variants,
        Clock clock) {

    /** A near miss that is older than this has no bearing on the next try. */
    private static final Duration ONE_SITTING = Duration.ofHours(1);

    /** {@code repeated}: an earlier answer has its idempotency key, so nothing was added. */
    private record Committed(boolean repeated, @Nullable Duration nextReview) {}

    Outcome answer(Optional<Viewer> viewer, LiveItem item, Submission submission) {
        gate.admit(viewer, item);
        long seed = variants.seedOf(item, submission.variant());
        Grade grade = grade(viewer, item, seed, submission.answer(), submission.revealed());
        if (viewer.isEmpty() || grade.verdict() == Verdict.UNREADABLE) {
            return new Outcome(submission.answer(), seed, grade, submission.revealed(), false, null);
        }
        var key = ItemKey.of(viewer.get().id(), item);
        Committed committed = writes.write(
                key, submission.idempotencyKey(), recording -> record(recording, key, item, submission, seed, grade));
        return committed.repeated()
                ? repeat(viewer.get(), item, requireNonNull(submission.idempotencyKey()), committed.nextReview())
                : new Outcome(submission.answer(), seed, grade, submission.revealed(), true, committed.nextReview());
    }

    private Committed record(
            Recording recording, ItemKey key, LiveItem item, Submission submission, long seed, Grade grade) {
        History history = recording.history(key);
        Schedule schedule = history.state().schedule();
        Instant now = history.nextReviewTime(clock.instant());
        if (!history.keyUsed()) {
            var answer = new Answer(
                    item.version(),
                    now,
                    seed,
                    submission.answer(),
                    submission.hinted(),
                    submission.revealed(),
                    submission.idempotencyKey());
            int number =
                    recording.answer(key.accountId(), item, answer, Judgement.of(Judgement.Source.GRADER, grade, now));
            if (grade.verdict().decidesReview() && submission.isReview(history, now)) {
                Rating rating = answer.rating(item.kind(), grade.verdict());
                boolean mended = rating == Rating.GOOD && followsNearMiss(history.state(), now);
                schedule = recording.review(key, number, mended ? Rating.HARD : rating, now);
            }
        }
        return new Committed(
                history.keyUsed(),
                schedule == null || submission.isOffSchedule()
                        ? null
                        : history.planner().until(schedule, now));
    }

    private static boolean followsNearMiss(ItemState before, Instant now) {
        Instant last = before.answeredAt();
        return before.lastVerdict() == Verdict.ALMOST && last != null && now.isBefore(last.plus(ONE_SITTING));
    }

    /** Every reply to one submission is the same. */
    private Outcome repeat(Viewer learner, LiveItem item, String idempotencyKey, @Nullable Duration nextReview) {
        EarlierAnswers.Earlier first =
                earlier.withKey(learner, item, idempotencyKey).orElseThrow(IdempotencyKey::usedForSomethingElse);
        List<Verdict> parts = grade(Optional.of(learner), item, first.seed(), first.parts(), first.revealed())
                .parts();
        return new Outcome(
                first.parts(),
                first.seed(),
                new Grade(first.verdict(), first.score(), parts),
                first.revealed(),
                true,
                nextReview);
    }

    /** Accepted spellings are read only if they could matter. */
    private Grade grade(Optional<Viewer> viewer, LiveItem item, long seed, List<String> answer, boolean revealed) {
        if (revealed && !item.isCard()) {
            new GivenAnswer(item.showing(seed), answer).requireFit();
            return Grade.WRONG;
        }
        Grade byAuthor = item.type().grade(item.showing(seed), answer);
        if (!Accepted.appliesTo(item.content())
                || byAuthor.verdict() == Verdict.CORRECT
                || byAuthor.verdict() == Verdict.UNREADABLE) {
            return byAuthor;
        }
        try {
            List<Accepted> spellings = accepted.of(item);
            return spellings.isEmpty()
                    ? byAuthor
                    : GivenAnswer.of(item.course(), Accepted.addTo(item.content(), spellings), seed, answer)
                            .grade();
        } catch (RuntimeException failure) {
            // A visitor's try is not saved, so it can do without the database.
            if (viewer.isEmpty() && DatabaseFault.isOutage(failure)) {
                return byAuthor;
            }
            throw failure;
        }
    }
}
