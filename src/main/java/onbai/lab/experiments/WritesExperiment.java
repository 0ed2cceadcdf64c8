package onbai.lab.experiments;

import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Each round, someone is about to put a row into the cache. In a race, a whole write slips in just before they do. The
 * row is then read once more. The races are forced, so that their number is no matter of luck.
 */
@Singleton
class WritesExperiment extends Experiment {

    private static final Knob ROUNDS = new Knob("rounds", 5, 20, 30);
    private static final Knob RACES = new Knob("races", 0, 30, 100);

    /** A row's value here is its version. */
    private static final String SET_IF_NEWER = """
            if tonumber(redis.call('get', KEYS[1]) or 0) >= tonumber(ARGV[1]) then return 0 end
            return redis.call('set', KEYS[1], ARGV[1], 'px', ARGV[2])""";

    private interface Round {

        /** Returns what the last reader gets. */
        @Nullable
        Integer play(Bench bench, String key, int id, boolean race);
    }

    WritesExperiment() {
        super("writes", ROUNDS, RACES);
    }

    @Override
    Findings run(Bench bench, Setup setup) {
        bench.rows().fill(setup.of(ROUNDS));
        Arm through = arm("through", WritesExperiment::through, bench, setup);
        return Findings.of(
                through.headline(),
                Comparison.of(
                        "staleReads",
                        arm("aside", WritesExperiment::aside, bench, setup),
                        arm("asideLease", WritesExperiment::asideWithLease, bench, setup),
                        through,
                        arm("throughVersion", WritesExperiment::throughWithVersion, bench, setup)));
    }

    private static Arm arm(String strategy, Round round, Bench bench, Setup setup) {
        int rounds = setup.of(ROUNDS);
        int races = rounds * setup.of(RACES) / 100;
        long stale = IntStream.range(0, rounds)
                .filter(id -> !Objects.equals(
                        round.play(bench, strategy + id, id, id < races),
                        bench.rows().version(id)))
                .count();
        return Arm.of(strategy).with("staleReads", stale).with("races", races);
    }

    private static Integer aside(Bench bench, String key, int id, boolean race) {
        Integer read = Objects.requireNonNull(bench.rows().version(id));
        if (race) {
            bench.rows().update(id);
            bench.keys().delete(key);
        }
        bench.keys().set(key, read);
        return Integer.valueOf(bench.keys().get(key));
    }

    private static Integer through(Bench bench, String key, int id, boolean race) {
        return writeThrough(bench, key, id, race, version -> bench.keys().set(key, version));
    }

    private static Integer throughWithVersion(Bench bench, String key, int id, boolean race) {
        return writeThrough(
                bench, key, id, race, version -> bench.keys().eval(SET_IF_NEWER, key, version, Keys.LIFE.toMillis()));
    }

    private static Integer writeThrough(Bench bench, String key, int id, boolean race, IntConsumer store) {
        int written = bench.rows().update(id);
        if (race) {
            store.accept(bench.rows().update(id));
        }
        store.accept(written);
        return Integer.valueOf(bench.keys().get(key));
    }

    private static @Nullable Integer asideWithLease(Bench bench, String key, int id, boolean race) {
        bench.cached(key, Bench.BARE, () -> {
            Integer read = bench.rows().version(id);
            if (race) {
                bench.rows().update(id);
                bench.invalidate(key);
            }
            return read;
        });
        return bench.cached(key, Bench.BARE, () -> bench.rows().version(id));
    }
}
