package onbai.lab.experiments;

import com.google.common.primitives.Ints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.core.grading.Verdict;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** What a student asks for: an experiment, a value for each of its knobs, and the count that they expect. */
public record Setup(String experiment, int prediction, Map<String, Integer> knobs) {

    public static final int HIGHEST_PREDICTION = 9_999;

    /** A knob that is not given keeps its usual value. */
    public static Setup read(Experiment experiment, @Nullable String prediction, Map<String, String> given) {
        List<String> names = experiment.knobs().stream().map(Knob::name).toList();
        if (!names.containsAll(given.keySet())) {
            throw Refusal.invalid("lab.unknownKnob", String.join(", ", names));
        }
        Map<String, Integer> knobs = new HashMap<>();
        for (Knob knob : experiment.knobs()) {
            String text = given.getOrDefault(knob.name(), Integer.toString(knob.usual()));
            knobs.put(
                    knob.name(),
                    within(text, knob.least(), knob.most())
                            .orElseThrow(() -> Refusal.invalid("lab.badKnob", knob.name(), knob.least(), knob.most())));
        }
        int expected = within(prediction, 0, HIGHEST_PREDICTION)
                .orElseThrow(() -> Refusal.invalid("lab.badPrediction", HIGHEST_PREDICTION));
        return new Setup(experiment.name(), expected, knobs);
    }

    public int of(Knob knob) {
        return knobs.getOrDefault(knob.name(), knob.usual());
    }

    /** Runs vary, so a prediction is correct within 10% of the count or within one, and close within 30%. */
    public Verdict against(long counted) {
        long miss = Math.abs(prediction - counted);
        if (miss <= Math.max(1, 0.1 * counted)) {
            return Verdict.CORRECT;
        }
        return miss <= 0.3 * counted ? Verdict.CLOSE : Verdict.WRONG;
    }

    private static Optional<Integer> within(@Nullable String text, int least, int most) {
        return Optional.ofNullable(text)
                .map(String::strip)
                .map(Ints::tryParse)
                .filter(value -> value >= least && value <= most);
    }
}
