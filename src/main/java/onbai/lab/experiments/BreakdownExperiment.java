package onbai.lab.experiments;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import onbai.platform.cache.CachePolicy;

/** A crowd reads one hot key just after it has expired. */
@Singleton
class BreakdownExperiment extends Experiment {

    private static final Knob READERS = new Knob("readers", 5, 20, 40);
    private static final Knob QUERY = new Knob("queryMillis", 40, 80, 120);
    private static final Duration PATIENCE = Duration.ofSeconds(4);
    private static final int OLD = 1;
    private static final int NEW = 2;

    private record Read(boolean waited, long millis) {}

    BreakdownExperiment() {
        super("breakdown", READERS, QUERY);
    }

    @Override
    Findings run(Bench bench, Setup setup) {
        bench.rows().connect();
        Arm nothing = arm("nothing", Bench.BARE, bench, setup);
        return Findings.of(
                nothing.headline(),
                Comparison.of(
                        "rebuilds",
                        nothing,
                        arm("mutex", Bench.BARE.withPatience(PATIENCE), bench, setup),
                        arm("logicalExpiry", Bench.BARE.withStaleFor(Keys.LIFE), bench, setup)));
    }

    private static Arm arm(String strategy, CachePolicy policy, Bench bench, Setup setup) {
        bench.cached(strategy, policy.withLife(Duration.ofMillis(1), 0), () -> OLD);
        Bench.pause(Duration.ofMillis(5));
        var rebuilds = new AtomicLong();
        var rebuilt = new CountDownLatch(1);
        List<Read> reads = Bench.atOnce(setup.of(READERS), unused -> {
            long started = System.nanoTime();
            Integer value = bench.cached(strategy, policy, () -> {
                rebuilds.incrementAndGet();
                bench.rows().slowQuery(setup.of(QUERY));
                rebuilt.countDown();
                return NEW;
            });
            return new Read(Objects.equals(value, NEW), Bench.millisSince(started));
        });
        // Under logical expiry the rebuild outlasts the readers.
        checkState(Uninterruptibles.awaitUninterruptibly(rebuilt, PATIENCE), "The key was never rebuilt");
        return Arm.of(strategy)
                .with("rebuilds", rebuilds.get())
                .with("waited", reads.stream().filter(Read::waited).count())
                .withP95(reads.stream().map(Read::millis).toList());
    }
}
