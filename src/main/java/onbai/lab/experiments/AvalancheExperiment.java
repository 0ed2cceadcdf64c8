package onbai.lab.experiments;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Keys are cached together for a minute. To spare the wait, each step takes six seconds off their TTLs in Redis. */
@Singleton
class AvalancheExperiment extends Experiment {

    private static final Knob KEYS = new Knob("keys", 20, 50, 80);
    private static final Knob JITTER = new Knob("jitter", 0, 50, 90);
    private static final Duration STEP = Duration.ofSeconds(6);
    private static final int STEPS = 10;

    /** Redis deletes a key whose TTL is set below zero. Returns the ids whose keys are gone. */
    private static final String AGE = """
            local gone = {}
            for id = 0, ARGV[1] - 1 do
              local key = KEYS[1] .. id
              redis.call('pexpire', key, redis.call('pttl', key) - ARGV[2])
              if redis.call('exists', key) == 0 then table.insert(gone, id) end
            end
            return table.concat(gone, ' ')""";

    AvalancheExperiment() {
        super("avalanche", KEYS, JITTER);
    }

    @Override
    Findings run(Bench bench, Setup setup) {
        int keys = setup.of(KEYS);
        bench.rows().fill(keys);
        Arm fixed = arm("fixedTtl", 0, keys, bench);
        Arm jittered = arm("jitter", setup.of(JITTER) / 100.0, keys, bench);
        List<String> seconds = IntStream.rangeClosed(1, STEPS)
                .mapToObj(step -> Long.toString(step * STEP.toSeconds()))
                .toList();
        return Findings.of(jittered.headline(), new Comparison("moments", List.of(fixed, jittered), seconds));
    }

    private static Arm arm(String strategy, double jitter, int keys, Bench bench) {
        String family = "{" + strategy + "}";
        Duration life = STEP.multipliedBy(STEPS);
        for (int id = 0; id < keys; id++) {
            bench.queriesToRead(family, id, Bench.BARE.withLife(life, jitter));
        }
        long[] queries = new long[STEPS];
        for (int step = 0; step < STEPS; step++) {
            for (String id : bench.keys().words(AGE, family, keys, STEP.toMillis())) {
                // Only the first wave is counted, so a reloaded key outlives the run.
                queries[step] +=
                        bench.queriesToRead(family, Integer.parseInt(id), Bench.BARE.withLife(life.multipliedBy(2), 0));
            }
        }
        return Arm.spread(strategy, queries)
                .with("queries", Arrays.stream(queries).sum());
    }
}
