package onbai.platform.database;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Lets callers that arrive together share one transaction. It has no thread and no delay: a caller who finds it idle
 * runs a batch at once, and those who come meanwhile form the next, which the first of them runs.
 */
public final class Batcher<T> {

    private record Waiter<T>(T request, CompletableFuture<Boolean> leads) {}

    private final int largestBatch;
    private final Consumer<List<T>> work;

    /** The head leads the batch under way. Guards itself. */
    private final Queue<Waiter<T>> queue = new ArrayDeque<>();

    /** {@code work} leaves each outcome, a failure too, in its request. */
    public Batcher(int largestBatch, Consumer<List<T>> work) {
        this.largestBatch = largestBatch;
        this.work = work;
    }

    /** Returns once a batch with this request has run. */
    public void submit(T request) {
        var own = new Waiter<>(request, new CompletableFuture<Boolean>());
        synchronized (queue) {
            if (queue.isEmpty()) {
                own.leads().complete(true);
            }
            queue.add(own);
        }
        if (own.leads().join()) {
            lead();
        }
    }

    private void lead() {
        List<Waiter<T>> batch;
        synchronized (queue) {
            batch = queue.stream().limit(largestBatch).toList();
        }
        try {
            work.accept(batch.stream().map(Waiter::request).toList());
        } finally {
            synchronized (queue) {
                batch.forEach(unused -> queue.remove());
                Optional.ofNullable(queue.peek()).ifPresent(next -> next.leads().complete(true));
            }
            batch.forEach(waiter -> waiter.leads().complete(false));
        }
    }
}
