package onbai.platform.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.junit.QuarkusTest;
import io.vertx.core.Vertx;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import onbai.platform.web.Refusal;
import org.junit.jupiter.api.Test;

@QuarkusTest
class WorkersTest {

    @Inject
    Vertx vertx;

    @Test
    void refusesWorkPastItsQueueUntilThereIsRoom() {
        var workers = new Workers(vertx, "test", 1, 1);
        var gate = new CompletableFuture<String>();
        var running = workers.run(gate::join).subscribeAsCompletionStage();
        var waiting = workers.run(gate::join).subscribeAsCompletionStage();
        assertThatThrownBy(() -> workers.run(() -> "third").await().atMost(Duration.ofSeconds(5)))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.status()).isEqualTo(503));

        gate.complete("done");
        assertThat(running.join() + waiting.join()).isEqualTo("donedone");
        assertThat(workers.run(() -> "fourth").await().indefinitely()).isEqualTo("fourth");
    }

    @Test
    void skipsWorkWhoseCallerHasLeft() {
        var workers = new Workers(vertx, "test", 1, 2);
        var gate = new CompletableFuture<String>();
        var runs = new AtomicInteger();
        workers.run(gate::join).subscribe().with(unused -> {});
        workers.run(runs::incrementAndGet).subscribe().with(unused -> {}).cancel();
        gate.complete("done");
        assertThat(workers.run(runs::incrementAndGet).await().indefinitely()).isEqualTo(1);
    }
}
