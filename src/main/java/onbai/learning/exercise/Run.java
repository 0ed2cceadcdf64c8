package onbai.learning.exercise;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One program, sent to be run on one version of an exercise.
 *
 * @param report null while it waits, and for good if it is {@code lost}
 * @param lost the runner failed, so it counts for nothing
 */
public record Run(
        long id,
        long account,
        long course,
        long item,
        long version,
        Purpose purpose,
        Program program,
        long job,
        @Nullable Report report,
        boolean lost) {

    public enum Purpose {
        /** Of the shown cases only. It is no attempt. */
        TRIAL,
        SUBMISSION,
        /** An earlier submission, run again on a newer version. It is no attempt. */
        REGRADE;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean isWaiting() {
        return report == null && !lost;
    }

    public boolean isTrial() {
        return purpose == Purpose.TRIAL;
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
