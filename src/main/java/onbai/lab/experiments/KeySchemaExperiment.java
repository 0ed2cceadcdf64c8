package onbai.lab.experiments;

import io.vertx.redis.client.impl.ZModem;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Sorts keys into a cluster's slots, and then moves keys to new names while readers are sampled for drift. */
@Singleton
class KeySchemaExperiment extends Experiment {

    private static final Knob KEYS = new Knob("keys", 20, 80, 160);
    private static final Knob TAGS = new Knob("tags", 1, 1, 40);
    private static final Knob BATCH = new Knob("batch", 10, 30, 100);
    private static final int SLOTS = 16_384;
    private static final List<String> RANGES = List.of("A", "B", "C", "D");

    KeySchemaExperiment() {
        super("key-schema", KEYS, TAGS, BATCH);
    }

    @Override
    Findings run(Bench bench, Setup setup) {
        int keys = setup.of(KEYS);
        Arm plain = slots("noTags", keys, id -> "shop" + id % setup.of(TAGS) + ":" + id, bench.keys());
        Arm tagged = slots("hashTags", keys, id -> "{shop" + id % setup.of(TAGS) + "}:" + id, bench.keys());
        return Findings.of(
                tagged.headline(),
                new Comparison("slots", List.of(plain, tagged), RANGES),
                new KeyMigration(bench).run(setup.of(BATCH)));
    }

    /** The slot is the one that the Redis client routes by on a cluster, for the name that Redis stored. */
    private static Arm slots(String strategy, int count, IntFunction<String> naming, Keys keys) {
        long[] ranges = new long[RANGES.size()];
        Set<Integer> slots = new HashSet<>();
        for (int id = 0; id < count; id++) {
            String stored = keys.eval(
                    "redis.call('set', KEYS[1], 1, 'px', ARGV[1]) return KEYS[1]",
                    naming.apply(id),
                    Keys.LIFE.toMillis());
            int slot = ZModem.generate(stored);
            slots.add(slot);
            ranges[slot * ranges.length / SLOTS]++;
        }
        return Arm.spread(strategy, ranges).with("slots", slots.size());
    }
}
