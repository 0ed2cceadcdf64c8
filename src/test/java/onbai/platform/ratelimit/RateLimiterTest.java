package onbai.platform.ratelimit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.redis.datasource.RedisDataSource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import onbai.platform.cache.RedisLink;
import onbai.platform.web.Refusal;
import onbai.testing.TestClock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class RateLimiterTest {
    private final Limit three = new Limit("test-" + UUID.randomUUID(), 3, Duration.ofMinutes(1));
    private final TestClock clock = new TestClock();

    @Inject
    RedisLink redis;

    @Inject
    RedisDataSource server;

    @Test
    void replicasShareOneAllowancePerSubject() {
        var one = new RateLimiter(redis, clock, 1);
        var other = new RateLimiter(redis, clock, 1);
        assertThat(admitted(one, "lan", 2)).isEqualTo(2);
        assertThat(admitted(other, "lan", 5)).isEqualTo(1);
        assertThat(admitted(other, "minh", 5)).isEqualTo(3);
        assertThat(server.key().pttl("onbai:limit:" + three.name() + ":lan")).isBetween(1L, 60_000L);
    }

    @ParameterizedTest(name = "with Redis: {0}")
    @ValueSource(booleans = {true, false})
    void saysHowLongToWaitAndThenStartsAfresh(boolean withRedis) {
        var limiter = new RateLimiter(withRedis ? redis : new RedisLink(null), clock, 1);
        assertThat(admitted(limiter, "lan", 5)).isEqualTo(3);
        clock.advance(Duration.ofSeconds(40));
        assertThatThrownBy(() -> limiter.check(three, "lan").await().indefinitely())
                .hasMessageMatching(".*Try again in (1\\d|20) s.");
        clock.advance(Duration.ofSeconds(20));
        assertThat(admitted(limiter, "lan", 5)).isEqualTo(3);
        limiter.reset(three, "lan");
        assertThat(admitted(limiter, "lan", 5)).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"web.tooOften", "discussion.enoughForADay"})
    void aLongWaitIsToldInHoursAndInTheLimitsOwnWords(String message) {
        var limiter = new RateLimiter(redis, clock, 1);
        var daily = new Limit(three.name(), 1, Duration.ofDays(1), message);
        assertThatThrownBy(() -> limiter.require(daily, "lan", 2))
                .hasMessageEndingWith("again in 24 h.")
                .hasMessage(Refusal.untilLater(message, daily.per()).getMessage());
    }

    @Test
    void theScaleMultipliesEveryLimit() {
        assertThat(admitted(new RateLimiter(redis, clock, 2.5), "lan", 20)).isEqualTo(8);
        assertThat(admitted(new RateLimiter(redis, clock, 0.01), "minh", 20)).isEqualTo(1);
        assertThat(admitted(new RateLimiter(redis, clock, 1e12), "dao", 20)).isEqualTo(20);
        assertThatThrownBy(() -> new RateLimiter(redis, clock, 0)).hasMessageContaining("ONBAI_LIMITS_SCALE");
    }

    /** Sends all the tries at once. */
    private long admitted(RateLimiter limiter, String subject, int tries) {
        List<CompletableFuture<Boolean>> outcomes = IntStream.range(0, tries)
                .mapToObj(i -> limiter.check(three, subject)
                        .replaceWith(true)
                        .onFailure(Refusal.class)
                        .recoverWithItem(false)
                        .subscribeAsCompletionStage())
                .toList();
        return outcomes.stream().filter(CompletableFuture::join).count();
    }
}
