package onbai.lab.experiments;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/**
 * Readers have moved to new key names, but a writer still updates the old ones. The migration walks a set of the run's
 * own ids with {@code SSCAN}, since {@code SCAN} would walk the whole site's keys.
 */
record KeyMigration(Bench bench) {

    /** With up to 128 members, Redis may return a set in one batch. */
    private static final int ROWS = 150;

    private static final int SAMPLE = 36;
    private static final String FAMILY = "{migration}";

    private static final String FILL = """
            for id = 0, ARGV[1] - 1 do
              redis.call('set', KEYS[1] .. 'old:' .. id, 1, 'px', ARGV[2])
              redis.call('set', KEYS[1] .. 'new:' .. id, 1, 'px', ARGV[2])
              redis.call('sadd', KEYS[1], ':' .. id)
            end
            return redis.call('pexpire', KEYS[1], ARGV[2])""";

    /** A scan may return a member twice. Returns the next cursor. */
    private static final String MOVE_BATCH = """
            local found = redis.call('sscan', KEYS[1], ARGV[1], 'count', ARGV[2])
            for _, id in ipairs(found[2]) do
              local old = KEYS[1] .. 'old' .. id
              if redis.call('exists', old) == 1 then redis.call('rename', old, KEYS[1] .. 'new' .. id) end
            end
            return found[1]""";

    Comparison run(int batchSize) {
        Keys keys = bench.keys();
        bench.rows().fill(ROWS);
        keys.eval(FILL, FAMILY, ROWS, Keys.LIFE.toMillis());
        for (int id = 0; id < ROWS; id += 3) {
            keys.set(FAMILY + "old:" + id, bench.rows().update(id));
        }
        List<Integer> sample =
                new Random().ints(0, ROWS).distinct().limit(SAMPLE).boxed().toList();
        Function<Integer, String> fromRedis = id -> keys.get(FAMILY + "new:" + id);
        Map<Integer, String> local = new HashMap<>();
        Function<Integer, String> fromLocal = id -> local.computeIfAbsent(id, fromRedis);

        Arm before = drift("before", sample, fromLocal, 0);
        int batches = 0;
        String cursor = "0";
        do {
            cursor = keys.eval(MOVE_BATCH, FAMILY, cursor, batchSize);
            batches++;
        } while (!cursor.equals("0"));
        return Comparison.of(
                "drift",
                before,
                drift("after", sample, fromRedis, batches),
                drift("localCache", sample, fromLocal, batches));
    }

    private Arm drift(String strategy, List<Integer> sample, Function<Integer, String> reader, int batches) {
        long drifted = sample.stream()
                .filter(id ->
                        !reader.apply(id).equals(String.valueOf(bench.rows().version(id))))
                .count();
        return Arm.of(strategy)
                .with("drifted", drifted)
                .with("sampled", sample.size())
                .with("batches", batches);
    }
}
