package onbai.lab;

import java.util.UUID;
import onbai.core.grading.Verdict;
import onbai.lab.experiments.Findings;
import onbai.lab.experiments.Setup;
import org.jspecify.annotations.Nullable;

/**
 * One run of an experiment, as it stands.
 *
 * @param place as {@link Jobs#place} gives it, and null once its job has ended
 */
public record Run(
        UUID id,
        long account,
        long item,
        Setup setup,
        long job,
        @Nullable Integer place,
        @Nullable Findings findings) {

    public boolean isWaiting() {
        return findings == null && place != null;
    }

    public String verdict() {
        return (findings == null ? Verdict.UNREADABLE : setup.against(findings.answer())).label();
    }
}
