package onbai.core.grading;

import java.util.List;
import onbai.core.course.Item;
import onbai.core.course.ItemRules.Shape;

/** An experiment's place in a lesson. A prediction is graded against its own run, so none is graded here. */
public final class Lab implements QuestionType {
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
    public String name() {
        return TYPE;
    }

    @Override
    public Shape shape() {
        return Shape.PLAIN;
    }

    @Override
    public AnswerForm answerForm(Item item) {
        return AnswerForm.RUN;
    }

    @Override
    public List<String> faults(Item item, String lang) {
        return EXPERIMENTS.contains(experiment(item))
                ? List.of()
                : List.of("This item names no known experiment. Write \"::: lab experiment=NAME\", with one of "
                        + String.join(", ", EXPERIMENTS) + ".");
    }

    @Override
    public Grade grade(Showing showing, List<String> answer) {
        return Grade.UNREADABLE;
    }

    @Override
    public List<String> key(Showing showing) {
        return List.of();
    }

    @Override
    public String keyFingerprint(Item item) {
        return experiment(item);
    }
}
