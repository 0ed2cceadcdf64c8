package onbai.lab.experiments;

import io.quarkus.logging.Log;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** Announces a replica in Redis twice a second, and with the same command collects the visits that it is to serve. */
final class Beacon implements AutoCloseable {

    private static final Duration IDLE_PAUSE = Duration.ofMillis(500);
    private static final Duration BUSY_PAUSE = Duration.ofMillis(25);

    /** One batch is usually followed by more. */
    private static final int BUSY_BEATS = 40;

    private final Peers peers;
    private final Supplier<Peer> self;
    private final ServeVisits visits;
    private volatile boolean closed;

    Beacon(Peers peers, Supplier<Peer> self) {
        this.peers = peers;
        this.self = self;
        this.visits = new ServeVisits(self.get().name(), peers.link());
    }

    Beacon start() {
        var thread = new Thread(this::run, "lab-beacon");
        thread.setDaemon(true);
        thread.start();
        return this;
    }

    @Override
    public void close() {
        closed = true;
    }

    private void run() {
        int busyBeats = 0;
        while (!closed) {
            if (beat()) {
                busyBeats = BUSY_BEATS;
            } else {
                Bench.pause(busyBeats > 0 ? BUSY_PAUSE : IDLE_PAUSE);
                busyBeats = Math.max(0, busyBeats - 1);
            }
        }
    }

    /** Returns whether it served a batch. */
    private boolean beat() {
        try {
            Optional<Visit.Batch> batch = peers.announce(self.get());
            batch.ifPresent(visits::serve);
            return batch.isPresent();
        } catch (RuntimeException failure) {
            // The site reports a lost Redis, and a run reports a replica that did not answer.
            Log.debug("A beat was missed", failure);
            return false;
        }
    }
}
