package onbai.lab;

import java.util.List;
import java.util.Objects;
import onbai.catalog.LiveItem;
import onbai.core.grading.Lab;
import onbai.lab.experiments.Findings;
import onbai.lab.experiments.Knob;
import onbai.lab.experiments.Setup;
import org.jspecify.annotations.Nullable;

/**
 * An experiment as its student sees it.
 *
 * @param obstacle the key of the message that says why it cannot run
 * @param skipped it could not run, and has just been marked as done
 */
public record Worksheet(
        LiveItem item,
        List<Knob> knobs,
        boolean spansReplicas,
        int replicas,
        @Nullable String obstacle,
        boolean skipped,
        @Nullable ExperimentRun run) {

    static String url(LiveItem item) {
        return "/lab/" + item.segments();
    }

    /** {@code part} is {@code title}, {@code question} or {@code why}. */
    static String key(LiveItem item, String part) {
        return "lab." + Lab.experiment(item.content()) + "." + part;
    }

    public String address() {
        return url(item);
    }

    public String message(String part) {
        return key(item, part);
    }

    public int value(Knob knob) {
        return run == null ? knob.usual() : run.setup().of(knob);
    }

    public int highestPrediction() {
        return Setup.HIGHEST_PREDICTION;
    }

    public boolean isWaiting() {
        return run != null && run.isWaiting();
    }

    public @Nullable Findings findings() {
        return run == null ? null : run.findings();
    }

    public String verdictKey() {
        return "lab.verdict." + Objects.requireNonNull(run).verdict();
    }
}
