package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.grading.Verdict;
import onbai.core.scheduling.Rating;
import onbai.core.standing.Answer;
import onbai.learning.record.ItemKey;
import onbai.learning.record.RecordOfWork;
import onbai.learning.record.Recording;
import onbai.platform.web.Refusal;

/** Opens the keys that are due to a student. The items that they were asked then enter their review. */
@Singleton
record ShowKeys(
        RecordOfWork record,
        CheckpointStatuses statuses,
        CheckpointAttempts attempts,
        AskedQuestions questions,
        Clock clock) {

    /** For a student who comes to see a result, and has nothing to lose by the keys. Returns the status afterwards. */
    CheckpointStatus unlessTheyCanImprove(CheckpointStatus status, LiveLesson checkpoint) {
        Predicate<CheckpointStatus> harmless = now -> now.keysWaiting() && !now.canImprove();
        return harmless.test(status) ? show(status.student(), checkpoint, harmless) : status;
    }

    /** Asking again changes nothing. Returns the number of their last attempt. */
    int onRequest(CheckpointStatus status, LiveLesson checkpoint) {
        CheckpointStatus after = show(status.student(), checkpoint, CheckpointStatus::keysWaiting);
        int last = after.attempts().size();
        if (last == 0 || !after.showsKeys(after.attempt(last))) {
            throw new Refusal(409, after.underWay() == null ? after.keysLaterKey() : "checkpoint.keysUnderWay");
        }
        return last;
    }

    /** It decides under the lock that starting an attempt takes, so a second tab cannot get both. */
    private CheckpointStatus show(long student, LiveLesson checkpoint, Predicate<CheckpointStatus> wanted) {
        record.writeIfPresent(student, recording -> {
            CheckpointStatus status = statuses.of(student, checkpoint);
            if (wanted.test(status)) {
                List<CheckpointAttempt> unshown = status.attempts().stream()
                        .filter(attempt -> !attempt.keysShown())
                        .toList();
                attempts.markKeysShown(Lists.transform(unshown, CheckpointAttempt::id));
                // Newest first, so that an item asked twice is scheduled by the later answer.
                Lists.reverse(unshown).forEach(attempt -> startReviews(recording, checkpoint.course(), attempt));
            }
        });
        return statuses.of(student, checkpoint);
    }

    /** Leaves out code, written work, and an item that the student is reviewing already. */
    private void startReviews(Recording recording, LiveCourse course, CheckpointAttempt attempt) {
        Instant now = clock.instant();
        Map<ItemKey, AskedQuestion> live = Maps.uniqueIndex(
                questions.of(course, attempt).stream()
                        .filter(asked -> !asked.kind().isWork()
                                && course.findItem(asked.item())
                                        .filter(item -> !item.kind().isWork())
                                        .isPresent())
                        .toList(),
                asked -> attempt.key(asked.item()));
        recording.load(live.keySet());
        live.forEach((key, asked) -> {
            if (recording.history(key).state().schedule() == null) {
                Verdict verdict = requireNonNull(asked.grade()).verdict();
                Rating rating = asked.answer(now).rating(Answer.Kind.QUESTION, verdict);
                recording.review(key, asked.answerNumber(), rating, now);
            }
        });
    }
}
