package onbai.lab.experiments;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * How one strategy fared. Strategies and measures are named by the messages {@code lab.strategy.NAME} and
 * {@code lab.measure.NAME}.
 *
 * @param spread a count for each of its comparison's ticks
 */
public record Arm(String strategy, List<Count> counts, List<Long> spread) {

    public record Count(String measure, long value) {

        public String labelKey() {
            return "lab.measure." + measure;
        }
    }

    static Arm of(String strategy) {
        return new Arm(strategy, List.of(), List.of());
    }

    /** Starts with the measure {@code busiest}, which is the highest of the spread. */
    static Arm spread(String strategy, long[] spread) {
        List<Long> values = Arrays.stream(spread).boxed().toList();
        return new Arm(strategy, List.of(), values).with("busiest", Collections.max(values));
    }

    Arm with(String measure, long value) {
        return new Arm(
                strategy,
                Stream.concat(counts.stream(), Stream.of(new Count(measure, value)))
                        .toList(),
                spread);
    }

    /** By nearest rank. */
    Arm withP95(List<Long> millis) {
        int rank = (int) Math.ceil(0.95 * millis.size());
        return with("p95", millis.stream().sorted().limit(rank).reduce(0L, Math::max));
    }

    /** Its first measure. */
    long headline() {
        return counts.get(0).value();
    }

    public String labelKey() {
        return "lab.strategy." + strategy;
    }
}
