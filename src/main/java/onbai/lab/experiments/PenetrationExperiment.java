package onbai.lab.experiments;

import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import onbai.platform.cache.CachePolicy;

/** Asks for ids that do not exist. */
@Singleton
class PenetrationExperiment extends Experiment {

    private static final Knob REQUESTS = new Knob("requests", 20, 60, 120);
    private static final Knob MISSING = new Knob("missingIds", 1, 15, 120);
    private static final int REAL_IDS = 200;
    private static final double FALSE_POSITIVES = 0.03;

    PenetrationExperiment() {
        super("penetration", REQUESTS, MISSING);
    }

    @Override
    Findings run(Bench bench, Setup setup) {
        bench.rows().fill(REAL_IDS);
        BloomFilter<Integer> filter = BloomFilter.create(Funnels.integerFunnel(), REAL_IDS, FALSE_POSITIVES);
        bench.rows().ids().forEach(filter::put);
        int first = ThreadLocalRandom.current().nextInt(REAL_IDS, 1_000_000);
        List<Integer> ids = IntStream.range(0, setup.of(REQUESTS))
                .mapToObj(i -> first + i % setup.of(MISSING))
                .toList();
        Arm remembering = arm("nullCaching", bench, Bench.BARE.withAbsenceLife(Keys.LIFE), ids);
        return Findings.of(
                remembering.headline(),
                Comparison.of(
                        "queries",
                        arm("nothing", bench, Bench.BARE, ids),
                        remembering,
                        arm(
                                "bloom",
                                bench,
                                Bench.BARE,
                                ids.stream().filter(filter::mightContain).toList())));
    }

    private static Arm arm(String strategy, Bench bench, CachePolicy policy, List<Integer> ids) {
        long queries = ids.stream()
                .mapToLong(id -> bench.queriesToRead(strategy, id, policy))
                .sum();
        return Arm.of(strategy).with("queries", queries).with("cacheReads", ids.size());
    }
}
