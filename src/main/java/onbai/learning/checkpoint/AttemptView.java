package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import onbai.core.course.KeysRule;
import onbai.core.dates.Dates;
import onbai.learning.schedule.DateLine;
import org.jspecify.annotations.Nullable;

/** An attempt as its student may see it. */
public record AttemptView(
        Checkpoint checkpoint,
        CheckpointStatus status,
        CheckpointAttempt attempt,
        @Nullable Long secondsLeft,
        ZoneId zone,
        boolean keysShown,
        List<QuestionView> questions) {

    /** A deadline that is over a day away is given as a date. */
    public boolean countsDown() {
        return secondsLeft != null && secondsLeft <= Duration.ofDays(1).toSeconds();
    }

    /** The due date, and a deadline that is not counted down. */
    public DateLine dates() {
        Dates own = status.terms().dates();
        Instant due = attempt.counts() && !Objects.equals(own.due(), own.closes()) ? own.due() : null;
        return new DateLine(
                new Dates(null, due, countsDown() ? null : attempt.deadline(), own.latePenalty()),
                zone,
                status.terms().now());
    }

    public long minutesLeft() {
        return Duration.ofSeconds(requireNonNull(secondsLeft)).toMinutes();
    }

    public boolean hasCode() {
        return questions.stream().anyMatch(shown -> shown.code() != null);
    }

    public boolean hasWriting() {
        return questions.stream().anyMatch(shown -> shown.written() != null);
    }

    /** The message that says which of its questions have entered review, or null if none has. */
    public @Nullable String reviewKey() {
        long reviewed = questions.stream().filter(QuestionView::isPlain).count();
        return reviewed == 0
                ? null
                : reviewed == questions.size() ? "checkpoint.inReview" : "checkpoint.othersInReview";
    }

    public boolean awaitsMarker() {
        return questions.stream()
                .map(QuestionView::written)
                .anyMatch(written -> written != null && written.awaitsMarker());
    }

    /** The message that says why a written answer shows no mark. */
    public String unmarkedKey(AskedWritings.WritingView written) {
        if (!written.markWaits()) {
            return "grade.pending";
        }
        return status.terms().keys() == KeysRule.NEVER ? "written.markStaysClosed" : "written.markWaits";
    }

    public boolean mayAskAgain() {
        return !status.terms().termEnded();
    }

    public String filesUrl(QuestionView shown) {
        return checkpoint.attemptUrl(attempt.number()) + "/answers/" + shown.position() + "/files";
    }

    public boolean hasLostRun() {
        return questions.stream().map(QuestionView::code).anyMatch(code -> code != null && code.lost());
    }

    /** Some program of it is still to be run. */
    public boolean awaitsRun() {
        return questions.stream()
                .map(QuestionView::code)
                .anyMatch(code -> code != null && code.pending() && !code.lost());
    }

    /** The score before the runs, set against the one after them, would tell how the programs fared. */
    public boolean showsProvisionalScore() {
        return status.showsVerdicts(attempt);
    }

    /** Otherwise each question weighs the same. */
    public boolean showsPoints() {
        return questions.stream().anyMatch(shown -> shown.points() != 1);
    }

    /** Whether some miss has no passage of its own to point to. */
    public boolean hasUnplacedMiss() {
        return questions.stream().anyMatch(shown -> shown.missed() && shown.passage() == null);
    }
}
