package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.core.grading.Verdict;
import onbai.core.scheduling.Rating;
import onbai.core.standing.Answer;
import onbai.learning.record.ItemKey;
import onbai.learning.record.RecordOfWork;
import onbai.learning.record.Recording;

/** Once a student has earned a checkpoint's keys, the items that they were asked enter their review. */
@Singleton
record ShowKeys(RecordOfWork record, CheckpointAttempts attempts, AskedQuestions questions, Clock clock) {

    void ifDue(CheckpointStatus status, LiveCourse course) {
        List<CheckpointAttempt> unshown = status.attempts().stream()
                .filter(attempt -> !attempt.keysShown())
                .toList();
        if (status.keysDue() && !unshown.isEmpty()) {
            record.writeIfPresent(status.student(), recording -> {
                attempts.markKeysShown(Lists.transform(unshown, CheckpointAttempt::id));
                // Newest first, so that an item asked twice is scheduled by the later answer.
                Lists.reverse(unshown).forEach(attempt -> startReviews(recording, course, attempt));
            });
        }
    }

    /** Leaves an item alone that the student is reviewing already. */
    private void startReviews(Recording recording, LiveCourse course, CheckpointAttempt attempt) {
        Instant now = clock.instant();
        Map<ItemKey, AskedQuestion> live = Maps.uniqueIndex(
                questions.of(course, attempt).stream()
                        .filter(asked -> course.findItem(asked.item()).isPresent())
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
