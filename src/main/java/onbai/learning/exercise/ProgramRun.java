package onbai.learning.exercise;

import java.util.Locale;
import onbai.learning.runs.Run;
import org.jspecify.annotations.Nullable;

/** A run as an exercise's pages show it. {@code report} is null while it waits, and for good if it was lost. */
public record ProgramRun(Run run, Program program, @Nullable Report report) {

    public static ProgramRun of(Run run) {
        return new ProgramRun(run, Program.of(run), run.result(Report.class));
    }

    public long id() {
        return run.id();
    }

    public boolean isWaiting() {
        return run.isWaiting();
    }

    public boolean isTrial() {
        return run.purpose() == Run.Purpose.TRIAL;
    }

    public boolean isRegrade() {
        return run.purpose() == Run.Purpose.REGRADE;
    }

    /** The key of the message that says what happened, and what to look for. */
    public String advice() {
        if (report == null) {
            return "exercise.lost";
        } else if (report.fault() != null) {
            return "exercise.advice." + report.fault().name().toLowerCase(Locale.ROOT);
        } else if (report.hasPassed()) {
            return isTrial() ? "exercise.advice.ready" : "exercise.advice.passed";
        }
        boolean shownPass = report.shown().stream().allMatch(Report.CaseResult::passed);
        return shownPass ? "exercise.advice.hidden" : "exercise.advice.failed";
    }
}
