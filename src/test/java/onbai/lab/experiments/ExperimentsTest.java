package onbai.lab.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import onbai.core.grading.Lab;
import onbai.platform.cache.Cache;
import onbai.platform.cache.RedisLink;
import onbai.platform.database.Sql;
import onbai.platform.database.StoredJson;
import onbai.platform.web.Language;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

/** Each cure beats its disease, on the site's real PostgreSQL and Redis. */
@QuarkusTest
class ExperimentsTest {

    private static Courses.Folder course;
    private static Client student;

    @Inject
    Courses courses;

    @Inject
    Laboratory laboratory;

    @Inject
    Cache cache;

    @Inject
    Sql sql;

    @Test
    void sharedSessionsSurviveRoundRobinAndOnlyStoredOnesCanBeRevoked() {
        Findings found = onThreeReplicas("sessions", Map.of("users", 4, "pages", 6));

        assertThat(counts(found, "signOuts")).isEqualTo(Map.of("memory", 16L, "sticky", 0L, "redis", 0L, "jwt", 0L));
        assertThat(counts(found, "revokedUses")).isEqualTo(Map.of("memory", 4L, "sticky", 0L, "redis", 0L, "jwt", 4L));
        assertThat(counts(found, "bytes").get("jwt"))
                .isGreaterThan(counts(found, "bytes").get("redis"));
    }

    @Test
    void roundRobinSpreadsACrowdThatAnAddressHashPilesUp() {
        Findings found = onThreeReplicas("balancing", Map.of("requests", 90, "crowd", 70));

        assertThat(found.comparisons().get(0).arms().get(0).spread()).containsExactly(30L, 30L, 30L);
        assertThat(found.answer()).isGreaterThanOrEqualTo(63);
    }

    @Test
    void aBiggerPoolTimesOutLess() {
        Map<String, Long> timeOuts = counts(run("pools", Map.of("queryMillis", 100)), "timeOuts");

        assertThat(timeOuts.get("pool4")).isLessThan(timeOuts.get("pool1"));
        await().until(() -> sql.query("select pid from pg_stat_activity where application_name = 'onbai-lab'")
                .mapTo(Integer.class)
                .list()
                .isEmpty());
    }

    @Test
    void limitsTradeRefusalsForShorterWaits() {
        Findings found = run("overload", Map.of("requests", 40, "allowance", 2));

        assertThat(counts(found, "accepted")).containsAllEntriesOf(Map.of("noLimit", 40L, "bucket", 11L, "window", 2L));
        Map<String, Long> p95 = counts(found, "p95");
        assertThat(List.of(p95.get("bucket"), p95.get("queue"))).allMatch(millis -> millis < p95.get("noLimit"));
    }

    @Test
    void aLeaseOrAVersionStopsEveryStaleRead() {
        assertThat(counts(run("writes", Map.of("rounds", 10, "races", 30)), "staleReads"))
                .isEqualTo(Map.of("aside", 3L, "asideLease", 0L, "through", 3L, "throughVersion", 0L));
    }

    @Test
    void nullCachingPaysOnceForEachIdAndTheFilterSeldom() {
        Map<String, Long> queries = counts(run("penetration", Map.of("requests", 40, "missingIds", 20)), "queries");

        assertThat(queries).containsAllEntriesOf(Map.of("nothing", 40L, "nullCaching", 20L));
        assertThat(queries.get("bloom")).isLessThan(20);
    }

    @Test
    void aHotKeyIsRebuiltOnceUnderEitherCure() {
        Findings found = run("breakdown", Map.of("readers", 12, "queryMillis", 120));

        assertThat(counts(found, "rebuilds")).containsAllEntriesOf(Map.of("mutex", 1L, "logicalExpiry", 1L));
        assertThat(found.answer()).isGreaterThan(1);
        assertThat(counts(found, "waited").get("logicalExpiry"))
                .isLessThan(counts(found, "waited").get("mutex"));
    }

    @Test
    void jitterLowersThePeakAndSavesNoQuery() {
        Findings found = run("avalanche", Map.of("keys", 30, "jitter", 90));

        assertThat(counts(found, "queries")).isEqualTo(Map.of("fixedTtl", 30L, "jitter", 30L));
        assertThat(found.answer()).isLessThan(counts(found, "busiest").get("fixedTtl"));
    }

    @Test
    void oneTagMakesOneSlotAndAMigrationCuresAllButALocalCache() {
        Findings found = run("key-schema", Map.of("keys", 40, "tags", 1));

        assertThat(counts(found, "busiest").get("noTags")).isLessThan(found.answer());
        assertThat(counts(found, "slots")).containsEntry("hashTags", 1L);
        Map<String, Long> drifted = counts(found, "drifted");
        assertThat(drifted.get("after")).isZero();
        assertThat(drifted.get("before")).isPositive().isEqualTo(drifted.get("localCache"));
        assertThat(counts(found, "batches").get("after")).isGreaterThan(1);
    }

    @Test
    void aMistypedSwitchIsNotTakenForOn() {
        assertThat(Laboratory.isOn("OFF")).isFalse();
        assertThatThrownBy(() -> Laboratory.isOn("of")).hasMessageContaining("on or off");
    }

    @Test
    void aRunThatFailsLeavesNoRows() {
        UUID id = UUID.randomUUID();
        var tooFewIds = new Setup("penetration", 0, Map.of("missingIds", 0));

        assertThatThrownBy(() -> laboratory.run(id, tooFewIds)).isInstanceOf(RuntimeException.class);
        assertThat(sql.query("select id from lab_row where run_id = :id")
                        .bind("id", id)
                        .mapTo(Integer.class)
                        .list())
                .isEmpty();
    }

    private Findings run(String experiment, Map<String, Integer> knobs) {
        if (course == null) {
            course = courses.publishLesson(Lab.EXPERIMENTS.stream()
                    .map(name -> "::: lab #" + name + " experiment=" + name + "\nTry " + name + ".\n:::\n")
                    .collect(Collectors.joining("\n")));
            student = Client.visitor().signUp("Lan");
        }
        JsonNode reply = student.post(
                        course.api() + "/items/" + experiment + "/answers", Map.of("prediction", 0, "knobs", knobs))
                .expect(200)
                .json();
        Findings found = Findings.of(
                reply.get("counted").asLong(),
                StoredJson.read(reply.get("comparisons").toString(), Comparison[].class));
        assertHasItsMessages(experiment, found);
        return found;
    }

    /** Three beacons with a memory each, which meet only in Redis, as replicas do. */
    private Findings onThreeReplicas(String experiment, Map<String, Integer> knobs) {
        RedisLink link = laboratory.peers().link();
        var peers = new Peers(link, "lab:{" + UUID.randomUUID() + "}");
        Peer self = laboratory.self();
        List<Beacon> beacons = Stream.of("a", "b", "c")
                .map(name -> new Beacon(peers, () -> new Peer(name, self.traffic(), self.pool())).start())
                .toList();
        try {
            await().until(() -> peers.living().size() == 3);
            var bench = new Bench(new Keys(link, "lab:" + UUID.randomUUID()), null, cache, peers);
            Findings found = laboratory.experiment(experiment).run(bench, new Setup(experiment, 0, knobs));
            assertHasItsMessages(experiment, found);
            return found;
        } finally {
            beacons.forEach(Beacon::close);
        }
    }

    private void assertHasItsMessages(String experiment, Findings found) {
        List<String> keys = new ArrayList<>();
        Stream.of("title", "question", "why").forEach(part -> keys.add("lab." + experiment + "." + part));
        laboratory.experiment(experiment).knobs().forEach(knob -> keys.add(knob.labelKey()));
        for (Comparison comparison : found.comparisons()) {
            keys.add(comparison.titleKey());
            comparison.columns().forEach(column -> keys.add(column.labelKey()));
            comparison.arms().forEach(arm -> keys.add(arm.labelKey()));
        }
        assertThat(keys).allSatisfy(key -> assertThat(Language.VI.text(key)).isNotBlank());
    }

    private static Map<String, Long> counts(Findings found, String measure) {
        Map<String, Long> byStrategy = new HashMap<>();
        found.comparisons().stream()
                .flatMap(comparison -> comparison.arms().stream())
                .forEach(arm -> arm.counts().stream()
                        .filter(count -> count.measure().equals(measure))
                        .forEach(count -> byStrategy.put(arm.strategy(), count.value())));
        return byStrategy;
    }
}
