package onbai.lab.experiments;

import java.util.List;

/**
 * Strategies compared under one load. Implement it as a {@code @Singleton}, list its name in
 * {@code onbai.core.grading.Lab}, and give it the messages {@code lab.NAME.title}, {@code .question} and {@code .why}.
 */
public interface Experiment {

    String name();

    /** At their highest, a run must still end in about two seconds, spent mostly waiting. */
    List<Knob> knobs();

    Findings run(Bench bench, Setup setup);

    /** Whether it takes several replicas to see a difference. */
    default boolean spansReplicas() {
        return false;
    }
}
