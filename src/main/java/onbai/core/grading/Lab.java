package onbai.core.grading;

import java.util.List;
import onbai.core.course.Item;

/** An experiment's place in a lesson. A prediction is graded against its own run, so none is graded here. */
public final class Lab implements KeylessType {
    public static final String TYPE = "lab";

    /** Each is the name of an {@code onbai.lab.experiments.Experiment}. */
    public static final List<String> EXPERIMENTS = List.of(
            "sessions",
            "balancing",
            "pools",
            "overload",
            "writes",
            "penetration",
            "breakdown",
            "avalanche",
            "key-schema");

    Lab() {}

    public static String experiment(Item item) {
        return item.attributes().getOrDefault("experiment", "");
    }

    @Override
    public List<String> attributes() {
        return List.of("experiment");
    }

    @Override
    public List<String> faults(Item item, String lang) {
        return EXPERIMENTS.contains(experiment(item))
                ? List.of()
                : List.of("This item names no known experiment. Write \"::: lab experiment=NAME\", with one of "
                        + String.join(", ", EXPERIMENTS) + ".");
    }

    @Override
    public String keyFingerprint(Item item) {
        return experiment(item);
    }
}
