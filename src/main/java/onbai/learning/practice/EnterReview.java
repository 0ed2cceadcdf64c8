package onbai.learning.practice;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.grading.Grade;
import onbai.core.scheduling.Rating;
import onbai.people.account.Viewer;

/** Starts the review of an item that was answered in a checkpoint. That also opens it for practice. */
@Singleton
public class EnterReview {
    private final AttemptLog log;
    private final Clock clock;

    EnterReview(AttemptLog log, Clock clock) {
        this.log = log;
        this.clock = clock;
    }

    /** Leaves an item alone that the learner is reviewing already. */
    public void enter(Viewer learner, LiveItem item, long seed, List<String> answer, Grade grade) {
        History history = log.history(learner, item, null);
        if (history.attempts() == 0) {
            Instant now = clock.instant();
            var submission = new Submission(answer, null, false, false, null, null);
            Rating rating = AnswerItem.rating(item, submission, grade);
            var planner = new Planner(Optional.of(learner), item, history, now);
            log.add(new Attempt(learner, item, 1, now, submission, seed, grade, rating, null, planner.after(rating)));
        }
    }
}
