package onbai.learning.practice;

import java.time.Instant;
import onbai.catalog.LiveItem;
import onbai.core.grading.Grade;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.Schedule;
import onbai.people.account.Viewer;
import org.jspecify.annotations.Nullable;

/**
 * A graded try, ready to be recorded.
 *
 * @param number counts this learner's attempts at the item, from 1
 * @param rating null unless the try is a review
 * @param schedule the item's schedule after it
 */
record Attempt(
        Viewer learner,
        LiveItem item,
        int number,
        Instant at,
        Submission submission,
        long seed,
        Grade grade,
        @Nullable Rating rating,
        @Nullable Double predictedRecall,
        Schedule schedule) {

    /** Counts in first-try accuracy, which is about practice. */
    boolean isScoredPractice() {
        return !item.isCard() && !item.lesson().isCheckpoint();
    }

    /** A checkpoint's item opens for practice only after {@link EnterReview} has made its first attempt. */
    boolean isCopied() {
        return number == 1 && item.lesson().isCheckpoint();
    }

    boolean finishesItem() {
        return item.isCard() || grade.verdict().earnsCredit();
    }
}
