import java.util.*;

public class Latencies {
    public Latencies(int window) {
    }

    public void record(List<Integer> samples) {
    }

    public Integer percentile(int p) {
        return null;
    }

    public Double mean() {
        return null;
    }
}
