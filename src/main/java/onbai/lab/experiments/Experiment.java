package onbai.lab.experiments;

import java.util.List;

/**
 * Strategies compared under one load. Extend it as a {@code @Singleton}, list its name in
 * {@code onbai.core.grading.Lab}, and give it the messages {@code lab.NAME.title}, {@code .question} and {@code .why}.
 */
public abstract class Experiment {

    private final String name;
    private final List<Knob> knobs;

    /** With the knobs at their highest, a run must still end in about two seconds, spent mostly waiting. */
    Experiment(String name, Knob... knobs) {
        this.name = name;
        this.knobs = List.of(knobs);
    }

    public String name() {
        return name;
    }

    public List<Knob> knobs() {
        return knobs;
    }

    /** Whether it takes several replicas to see a difference. */
    public boolean spansReplicas() {
        return false;
    }

    abstract Findings run(Bench bench, Setup setup);
}
