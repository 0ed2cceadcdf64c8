package onbai.lab.experiments;

import java.util.List;

/** What a run counted. {@code answer} is the count that the student was asked to predict. */
public record Findings(long answer, List<Comparison> comparisons) {

    static Findings of(long answer, Comparison... comparisons) {
        return new Findings(answer, List.of(comparisons));
    }
}
