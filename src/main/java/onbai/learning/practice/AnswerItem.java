package onbai.learning.practice;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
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
import onbai.learning.record.Standings;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.database.DatabaseFault;
import onbai.platform.web.Refusal;

/** Grades a try and, for a signed-in student, commits it exactly once. */
@Singleton
public class AnswerItem {
    private static final Grade MISS = new Grade(Verdict.WRONG, 0, List.of());

    private final PracticeGate gate;
    private final AttemptLog log;
    private final AcceptedAnswers accepted;
    private final Standings standings;
    private final Variants variants;
    private final Clock clock;

    AnswerItem(
            PracticeGate gate,
            AttemptLog log,
            AcceptedAnswers accepted,
            Standings standings,
            Variants variants,
            Clock clock) {
        this.gate = gate;
        this.log = log;
        this.accepted = accepted;
        this.standings = standings;
        this.variants = variants;
        this.clock = clock;
    }

    /** Blocks while it grades and commits. The outcome comes once every replica shows the new progress. */
    Uni<Outcome> answer(Caller caller, LiveItem item, Submission submission) {
        Optional<Viewer> viewer = gate.admit(caller, item);
        long seed = variants.seedOf(item, submission.variant());
        Grade grade = grade(item, seed, submission.answer(), submission.revealed());
        if (viewer.isEmpty() || grade.verdict() == Verdict.UNREADABLE) {
            Grade shown = mayBeAccepted(item, submission, grade)
                    ? withAccepted(item, submission, seed, grade, acceptedForVisitor(item))
                    : grade;
            return Uni.createFrom()
                    .item(new Outcome(submission.answer(), seed, shown, submission.revealed(), false, null));
        }
        Outcome outcome = commit(viewer.get(), item, submission, seed, grade);
        // Started here, so that it happens even if the client has hung up.
        var shown = standings.changed(viewer.get().id(), item.course()).subscribeAsCompletionStage();
        return Uni.createFrom().completionStage(shown).replaceWith(outcome);
    }

    /** Goes round again only when another attempt of the same learner at the same item got in first. */
    private Outcome commit(Viewer learner, LiveItem item, Submission submission, long seed, Grade byAuthor) {
        while (true) {
            History history = log.history(learner, item, submission.idempotencyKey());
            Instant now = clock.instant();
            Planner planner = new Planner(Optional.of(learner), item, history, now);
            Schedule before = history.schedule();
            History.Earlier repeated = history.repeated();
            if (repeated != null) {
                if (repeated.item() != item.id() || before == null) {
                    throw new Refusal(422, "practice.keyReused");
                }
                return replay(AcceptedAnswers.addTo(item, history.accepted()), repeated, planner.until(before));
            }
            Grade grade = withAccepted(item, submission, seed, byAuthor, history.accepted());
            Rating rating = history.takesAsReview(submission, now) ? rating(item, submission, grade) : null;
            Schedule after = rating == null ? requireNonNull(before) : planner.after(rating);
            Double predicted = rating == null ? null : planner.predictedRecall(before);
            if (log.add(new Attempt(
                    learner, item, history.attempts() + 1, now, submission, seed, grade, rating, predicted, after))) {
                return new Outcome(submission.answer(), seed, grade, submission.revealed(), true, planner.until(after));
            }
        }
    }

    private static boolean mayBeAccepted(LiveItem item, Submission submission, Grade grade) {
        return Accepted.appliesTo(item.content())
                && !submission.revealed()
                && grade.verdict() != Verdict.CORRECT
                && grade.verdict() != Verdict.UNREADABLE;
    }

    /** A visitor's try is not saved, so it can do without the database. */
    private List<Accepted> acceptedForVisitor(LiveItem item) {
        try {
            return accepted.of(item);
        } catch (RuntimeException fault) {
            if (DatabaseFault.isOutage(fault)) {
                return List.of();
            }
            throw fault;
        }
    }

    private static Grade withAccepted(
            LiveItem item, Submission submission, long seed, Grade byAuthor, List<Accepted> accepted) {
        return accepted.isEmpty()
                ? byAuthor
                : grade(AcceptedAnswers.addTo(item, accepted), seed, submission.answer(), submission.revealed());
    }

    private static Outcome replay(LiveItem item, History.Earlier first, Duration nextReview) {
        List<Verdict> parts =
                grade(item, first.seed(), first.answer(), first.revealed()).parts();
        Grade asGiven = new Grade(first.verdict(), first.score(), parts);
        return new Outcome(first.answer(), first.seed(), asGiven, first.revealed(), true, nextReview);
    }

    private static Grade grade(LiveItem item, long seed, List<String> answer, boolean revealed) {
        return revealed && !item.isCard() ? MISS : item.type().grade(item.showing(seed), answer);
    }

    static Rating rating(LiveItem item, Submission submission, Grade grade) {
        if (item.isCard()) {
            return Rating.of(Integer.parseInt(submission.answer().get(0)));
        } else if (!grade.verdict().earnsCredit()) {
            return Rating.AGAIN;
        }
        return grade.verdict() == Verdict.CLOSE || submission.hinted() ? Rating.HARD : Rating.GOOD;
    }
}
