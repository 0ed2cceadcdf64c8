package onbai.lab;

import onbai.core.grading.Verdict;
import onbai.lab.experiments.Findings;
import onbai.lab.experiments.Setup;
import onbai.learning.runs.Run;
import onbai.platform.database.StoredJson;
import org.jspecify.annotations.Nullable;

/** A run as the lab's pages show it. {@code findings} is null while it waits, and for good if it was lost. */
public record ExperimentRun(
        long id,
        Setup setup,
        boolean isWaiting,
        int place,
        @Nullable Findings findings) {

    static ExperimentRun of(Run run, int place) {
        return new ExperimentRun(
                run.id(),
                StoredJson.read(run.input().get(0), Setup.class),
                run.isWaiting(),
                place,
                run.result(Findings.class));
    }

    public String verdict() {
        return (findings == null ? Verdict.UNREADABLE : setup.against(findings.answer())).label();
    }
}
