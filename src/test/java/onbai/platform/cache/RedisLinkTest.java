package onbai.platform.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.junit.QuarkusTest;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.Request;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RedisLinkTest {

    @Inject
    Redis client;

    @Test
    void theLogGetsNoPassword() {
        assertThat(RedisLink.reason(new IllegalStateException("Failed\n- rediss://u:se@cret@a:1: refused")))
                .isEqualTo("Failed - rediss://a:1: refused");
    }

    @Test
    void aFrozenRedisReadsAsEmptyIsLeftAloneAndIsUsedAgainOnceItThaws() {
        var link = new RedisLink(client);
        String kept = "test:" + UUID.randomUUID();
        String deleted = kept + ":deleted";
        link.set(kept, "độ trễ", Duration.ofMinutes(1)).await().indefinitely();
        link.set(deleted, "stale", Duration.ofMinutes(1)).await().indefinitely();
        long commands = link.commandCount();

        client.send(Request.cmd(Command.CLIENT, "PAUSE", 2_000))
                .toCompletionStage()
                .toCompletableFuture()
                .join();
        for (int read = 0; read < 20; read++) {
            assertThat(link.get(kept).await().indefinitely()).isNull();
        }
        assertThat(link.commandCount() - commands).isBetween(3L, 4L);
        commands = link.commandCount();
        link.delete(deleted).await().indefinitely();
        assertThat(link.commandCount()).as("a deletion is still waited for").isEqualTo(commands + 1);

        await().until(() -> "độ trễ".equals(link.get(kept).await().indefinitely()));
        assertThat(link.get(deleted).await().indefinitely()).isNull();
        assertThat(link.get(kept).await().indefinitely()).isEqualTo("độ trễ");
    }
}
