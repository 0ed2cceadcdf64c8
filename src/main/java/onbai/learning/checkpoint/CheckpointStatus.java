package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.List;
import onbai.core.course.KeysRule;
import onbai.core.standing.Allowance;
import onbai.core.standing.Attempt;
import onbai.core.standing.Mark;
import onbai.core.standing.Percent;
import onbai.core.standing.WorkResult;
import onbai.learning.schedule.Terms;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Where one student stands with one checkpoint.
 *
 * @param attempts oldest first
 */
public record CheckpointStatus(
        long student, List<CheckpointAttempt> attempts, Allowance allowance, WorkResult result, Terms terms) {

    public @Nullable CheckpointAttempt underWay() {
        return attempts.stream()
                .filter(CheckpointAttempt::isUnderWay)
                .findFirst()
                .orElse(null);
    }

    public @Nullable Integer attemptsLeft() {
        return allowance.left();
    }

    public boolean mayStart() {
        return allowance.mayStart() && !terms.isClosed();
    }

    public boolean passed() {
        return result.done();
    }

    /** Some attempt waits for a run or a marker. */
    public boolean isPending() {
        return attempts.stream().anyMatch(CheckpointAttempt::isPending);
    }

    public Mark mark() {
        List<Attempt> submitted = attempts.stream()
                .filter(attempt -> !attempt.isUnderWay())
                .map(CheckpointAttempt::handedIn)
                .toList();
        return Mark.of(result, terms.dates(), submitted, terms.now());
    }

    /** The score that counts. */
    public BigDecimal percent() {
        return Percent.of(requireNonNullElse(mark().score(), 0.0));
    }

    /** Keys are due that they have not opened. An override opens none, and none open beside an attempt that is under way or pending. */
    public boolean keysWaiting() {
        return underWay() == null
                && !isPending()
                && attempts.stream().anyMatch(attempt -> !attempt.keysShown())
                && terms.keysDue(result.passed() || !allowance.mayStart() || allowance.keysSeen());
    }

    /** Then keys open only when they ask, since later attempts would be practice. */
    public boolean canImprove() {
        return mayStart() && allowance.nextCounts() && !Percent.reaches(requireNonNullElse(result.earned(), 0.0), 100);
    }

    /** They close again during a retake. */
    boolean showsKeys(CheckpointAttempt attempt) {
        return attempt.keysShown() && underWay() == null;
    }

    /** Of their latest attempt that is over. */
    public boolean showsVerdicts() {
        return attempts.stream()
                .filter(attempt -> !attempt.isUnderWay())
                .reduce((earlier, later) -> later)
                .filter(this::showsVerdicts)
                .isPresent();
    }

    boolean showsVerdicts(CheckpointAttempt attempt) {
        return !attempt.isUnderWay() && (terms.keys() == KeysRule.AFTER_PASS || showsKeys(attempt));
    }

    /** The message that says why they cannot start. An extension is no use to someone with no attempt left. */
    public String stoppedKey() {
        return allowance.mayStart() || terms.termEnded() ? terms.closedKey() : "checkpoint.noneLeft";
    }

    /** An archived term's score is the frozen one, which their results give. */
    public boolean showsScore() {
        return !terms.termEnded() && mark().score() != null;
    }

    /** The message that says when keys come. */
    public String keysLaterKey() {
        if (isPending() && terms.keysDue(true)) {
            return "checkpoint.keysAfterRun";
        }
        return switch (terms.keys()) {
            case AFTER_PASS -> allowance.limit() == null ? "checkpoint.keysAfterPass" : "checkpoint.keysLater";
            case AFTER_CLOSE -> "checkpoint.keysAfterClose";
            case NEVER -> "checkpoint.keysNever";
        };
    }

    CheckpointAttempt attempt(int number) {
        if (number < 1 || number > attempts.size()) {
            throw Refusal.notFound();
        }
        return attempts.get(number - 1);
    }
}
