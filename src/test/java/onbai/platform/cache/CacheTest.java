package onbai.platform.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.redis.datasource.RedisDataSource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.common.vertx.VertxContext;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import onbai.platform.web.Refusal;
import onbai.testing.TestClock;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CacheTest {
    record Score(String who, int points) {}

    private static final Score OLD = new Score("Đào", 1);
    private static final Score NEW = new Score("Đào", 2);

    private static final Duration NEVER = Duration.ofDays(1);

    private final String key = "test:" + UUID.randomUUID();

    @Inject
    Cache cache;

    @Inject
    RedisLink redis;

    @Inject
    RedisDataSource server;

    @Inject
    ObjectMapper json;

    @Inject
    Vertx vertx;

    @Inject
    TestClock clock;

    @Inject
    CacheCounts counts;

    @Test
    void loadsOnceUntilInvalidatedAndLivesUnderAMinute() {
        assertThat(get(cache, () -> OLD)).isEqualTo(OLD);
        long commands = redis.commandCount();
        assertThat(get(cache, () -> NEW)).isEqualTo(OLD);
        assertThat(redis.commandCount()).isEqualTo(commands + 1);
        assertThat(server.key().pttl("onbai:" + key)).isBetween(1L, 55_000L);

        cache.invalidate(key).await().indefinitely();
        assertThat(get(cache, () -> NEW)).isEqualTo(NEW);
    }

    @Test
    void aLoadThatRacedWithAWriteIsNotKept() {
        get(cache, () -> {
            cache.invalidate(key).await().indefinitely();
            return OLD;
        });
        assertThat(get(cache, () -> NEW)).isEqualTo(NEW);
    }

    @Test
    void replicasThatMissTogetherLoadOnce() {
        var loads = new AtomicInteger();
        List<CompletableFuture<Score>> reads = Stream.generate(() -> replica(redis, NEVER)).limit(8).toList().stream()
                .map(replica -> replica.get(
                                key, Score.class, CachePolicy.TOTALS, () -> new Score("Đào", loads.incrementAndGet()))
                        .subscribeAsCompletionStage())
                .toList();
        assertThat(reads).map(CompletableFuture::join).containsOnly(OLD);
    }

    @Test
    void aLeaseWhoseHolderDiedHoldsNobodyUpForLong() {
        redis.set(key, StampedValue.of(0, "").stored(), Duration.ofMinutes(1))
                .await()
                .indefinitely();
        assertThat(get(cache, () -> NEW)).isEqualTo(NEW);
    }

    @Test
    void aFailedLoadFreesItsLease() {
        assertThatThrownBy(() -> get(cache, () -> {
                    throw Refusal.unavailable();
                }))
                .isInstanceOf(Refusal.class);
        assertThat(redis.get(key).await().indefinitely()).isNull();
    }

    @Test
    void absenceIsCachedAndAnUnreadableValueIsNot() {
        assertThat(get(cache, () -> null)).isNull();
        assertThat(get(cache, () -> NEW)).isNull();
        redis.set(key, "[1, 2]", Duration.ofMinutes(1)).await().indefinitely();
        assertThat(get(cache, () -> NEW)).isEqualTo(NEW);
    }

    @Test
    void withoutRedisEveryReadIsAMiss() {
        var alone = replica(new RedisLink(null), NEVER);
        assertThat(get(alone, () -> OLD)).isEqualTo(OLD);
        assertThat(get(alone, () -> NEW)).isEqualTo(NEW);
        alone.invalidate(key).await().indefinitely();
    }

    @Test
    void missesAndHitsComeBackOnTheCallersContext() {
        Context request = VertxContext.getOrCreateDuplicatedContext(vertx);
        for (int read = 0; read < 2; read++) {
            var answeredOn = new CompletableFuture<Context>();
            request.runOnContext(unused -> cache.get(key, Score.class, () -> OLD)
                    .subscribe()
                    .with(score -> answeredOn.complete(Vertx.currentContext()), answeredOn::completeExceptionally));
            assertThat(answeredOn.join()).isSameAs(request);
        }
    }

    @Test
    void aStaleTotalIsServedWhileOneCallerRebuildsIt() {
        total(() -> OLD);
        clock.advance(CachePolicy.TOTALS.life());
        var loads = new AtomicInteger();
        var gate = new Semaphore(0);
        for (int read = 0; read < 5; read++) {
            assertThat(total(() -> {
                        loads.incrementAndGet();
                        gate.acquireUninterruptibly();
                        return NEW;
                    }))
                    .isEqualTo(OLD);
        }
        gate.release(5);
        await().until(() -> NEW.equals(total(() -> OLD)));
        assertThat(loads).hasValue(1);
    }

    @Test
    void aPolicyMayForgetAbsence() {
        CachePolicy forgetful = CachePolicy.EXACT.withAbsenceLife(Duration.ZERO);
        cache.get(key, Score.class, forgetful, () -> null).await().indefinitely();
        assertThat(get(cache, () -> NEW)).isEqualTo(NEW);
    }

    @Test
    void aSampleFindsAndMendsALostInvalidation() {
        long drifted = counts.drifted.getLongValue();
        get(cache, () -> OLD);
        assertThat(get(replica(redis, Duration.ZERO), () -> NEW)).isEqualTo(OLD);
        await().until(() -> counts.drifted.getLongValue() == drifted + 1);
        assertThat(get(cache, () -> NEW)).isEqualTo(NEW);
    }

    private Cache replica(RedisLink link, Duration sampleEvery) {
        return new Cache(link, json, vertx, clock, counts, sampleEvery, "cache-load");
    }

    private Score total(Supplier<Score> load) {
        return cache.get(key, Score.class, CachePolicy.TOTALS, load).await().atMost(Duration.ofSeconds(20));
    }

    private Score get(Cache from, Supplier<Score> load) {
        return from.get(key, Score.class, load).await().atMost(Duration.ofSeconds(20));
    }
}
