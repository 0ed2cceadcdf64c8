package onbai.lab.experiments;

import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;

/** A burst of slow queries meets pools of one, two and four connections. */
@Singleton
class PoolsExperiment extends Experiment {

    private static final Knob REQUESTS = new Knob("requests", 8, 24, 40);
    private static final Knob QUERY = new Knob("queryMillis", 20, 50, 150);
    private static final Duration LONGEST_WAIT = Duration.ofMillis(300);

    private record Served(boolean waited, boolean timedOut, long millis) {}

    PoolsExperiment() {
        super("pools", REQUESTS, QUERY);
    }

    @Override
    Findings run(Bench bench, Setup setup) {
        bench.rows().connect();
        Arm two = arm(2, bench, setup);
        return Findings.of(two.headline(), Comparison.of("timeOuts", arm(1, bench, setup), two, arm(4, bench, setup)));
    }

    private static Arm arm(int size, Bench bench, Setup setup) {
        var pool = new Semaphore(size, true);
        List<Served> all = Bench.atOnce(setup.of(REQUESTS), unused -> serve(pool, bench.rows(), setup.of(QUERY)));
        return Arm.of("pool" + size)
                .with("timeOuts", all.stream().filter(Served::timedOut).count())
                .with("waited", all.stream().filter(Served::waited).count())
                .withP95(all.stream().map(Served::millis).toList());
    }

    private static Served serve(Semaphore pool, Rows rows, int queryMillis) {
        long started = System.nanoTime();
        boolean waited = !pool.tryAcquire();
        if (waited && !Uninterruptibles.tryAcquireUninterruptibly(pool, LONGEST_WAIT)) {
            return new Served(true, true, Bench.millisSince(started));
        }
        try {
            rows.slowQuery(queryMillis);
        } finally {
            pool.release();
        }
        return new Served(waited, false, Bench.millisSince(started));
    }
}
