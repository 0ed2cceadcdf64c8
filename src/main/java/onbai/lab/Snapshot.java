package onbai.lab;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import onbai.lab.experiments.Peer;
import onbai.platform.jobs.Jobs;
import onbai.platform.metrics.Figures;

/** The running system at one moment, as the replica named in {@code own} sees it. */
public record Snapshot(Figures own, List<Peer> replicas) {

    public boolean serves(Peer peer) {
        return peer.name().equals(own.replica());
    }

    /** The middle of a replica's column, from 0 to 100. */
    public double across(int index) {
        return 100 * (index + 0.5) / replicas.size();
    }

    public double requestsPerSecond() {
        return traffic().mapToDouble(Figures.Traffic::requestsPerSecond).sum();
    }

    public double errorRate() {
        double requests = requestsPerSecond();
        return requests == 0
                ? 0
                : traffic().mapToDouble(Figures.Traffic::errorsPerSecond).sum() / requests;
    }

    /** Percentiles cannot be averaged, so the site's tiles show those of the replica with the highest p95. */
    public Figures.Traffic slowest() {
        return traffic()
                .max(Comparator.comparingDouble(Figures.Traffic::p95Millis))
                .orElseThrow();
    }

    public long connectionsInUse() {
        return replicas.stream().mapToLong(peer -> peer.pool().active()).sum();
    }

    public long mostConnections() {
        return replicas.stream().mapToLong(peer -> peer.pool().most()).sum();
    }

    public long jobsWaiting() {
        return own.jobs().stream().mapToLong(Jobs.Depth::waiting).sum();
    }

    public long jobsRunning() {
        return own.jobs().stream().mapToLong(Jobs.Depth::running).sum();
    }

    private Stream<Figures.Traffic> traffic() {
        return replicas.stream().map(Peer::traffic);
    }
}
