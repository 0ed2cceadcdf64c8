package onbai.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import onbai.testing.Together;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BatcherTest {
    private final List<List<Integer>> batches = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> firstBatchMayEnd = new CompletableFuture<>();
    private final List<Integer> failed = new CopyOnWriteArrayList<>();

    @Test
    void everyRequestRunsOnceAndBeforeItsCallerGoesOn() {
        Set<Integer> ran = ConcurrentHashMap.newKeySet();
        var running = new AtomicInteger();
        var batcher = new Batcher<Integer>(5, batch -> {
            assertThat(running.incrementAndGet()).as("batches at once").isEqualTo(1);
            assertThat(batch).hasSizeBetween(1, 5).allMatch(ran::add);
            LockSupport.parkNanos(1_000);
            running.decrementAndGet();
        });

        Together.run(IntStream.range(0, 16)
                .<Runnable>mapToObj(caller -> () -> {
                    for (int request = 100 * caller; request < 100 * (caller + 1); request++) {
                        batcher.submit(request);
                        assertThat(ran.contains(request)).isTrue();
                    }
                })
                .toList());

        assertThat(ran).hasSize(1_600);
    }

    @Test
    void thoseWhoComeDuringABatchFormTheNextOnes() throws InterruptedException {
        queueSix(new Batcher<>(3, this::note));

        assertThat(batches).containsExactly(List.of(1), List.of(2, 3, 4), List.of(5, 6));
    }

    @Test
    void aBatchThatThrowsStrandsNobody() throws InterruptedException {
        queueSix(new Batcher<>(3, batch -> {
            note(batch);
            if (batch.contains(3)) {
                throw new IllegalStateException();
            }
        }));

        assertThat(batches).containsExactly(List.of(1), List.of(2, 3, 4), List.of(5, 6));
        assertThat(failed).as("only its leader hears of it").containsExactly(2);
    }

    private void note(List<Integer> batch) {
        batches.add(batch);
        firstBatchMayEnd.join();
    }

    private void queueSix(Batcher<Integer> batcher) throws InterruptedException {
        List<Thread> callers = new ArrayList<>();
        for (int request : List.of(1, 2, 3, 4, 5, 6)) {
            var caller = new Thread(() -> batcher.submit(request));
            caller.setUncaughtExceptionHandler((thread, failure) -> failed.add(request));
            caller.start();
            await().pollInterval(Duration.ofMillis(5)).until(() -> caller.getState() == Thread.State.WAITING);
            callers.add(caller);
        }
        firstBatchMayEnd.complete(null);
        for (Thread caller : callers) {
            caller.join();
        }
    }
}
