package onbai.learning.exercise;

import java.util.List;
import onbai.core.grading.Exercise.Case;
import onbai.core.grading.Exercise.Step;

/** A case as an example: each call is a line such as {@code get("a", 5) -> "b"}. */
public record ShownCase(String name, List<String> calls) {

    static ShownCase of(Case shown, String lang) {
        return new ShownCase(
                shown.name(lang), shown.steps().stream().map(ShownCase::line).toList());
    }

    private static String line(Step step) {
        return step.expected() == null ? step.text() : step.text() + " -> " + step.expected();
    }
}
