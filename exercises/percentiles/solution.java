import java.util.*;

public class Latencies {
    private final Deque<Integer> kept = new ArrayDeque<>();
    private final int window;

    public Latencies(int window) {
        this.window = window;
    }

    public void record(List<Integer> samples) {
        kept.addAll(samples);
        while (kept.size() > window) {
            kept.removeFirst();
        }
    }

    public Integer percentile(int p) {
        if (kept.isEmpty()) {
            return null;
        }
        // Rounded up in whole numbers, because 0.07 * 100 is a little over 7 in floating point.
        int rank = (p * kept.size() + 99) / 100;
        return kept.stream().sorted().toList().get(rank - 1);
    }

    public Double mean() {
        return kept.isEmpty() ? null : kept.stream().mapToDouble(sample -> sample).sum() / kept.size();
    }
}
