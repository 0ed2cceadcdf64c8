package onbai.platform.cache;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import onbai.platform.web.Refusal;

/**
 * A few threads for one kind of blocking work, with a bounded queue: past it, the answer is a quick 503. They are apart
 * from the request threads, so that those may wait for them, and a rush of one kind holds up no other.
 */
public final class Workers {
    private final WorkerExecutor threads;
    private final Semaphore places;

    public Workers(Vertx vertx, String name, int threadCount, int mostWaiting) {
        threads = vertx.createSharedWorkerExecutor(name, threadCount);
        places = new Semaphore(threadCount + mostWaiting);
    }

    /** The result comes on the caller's event loop. Work is skipped if its caller leaves before its turn. */
    public <T> Uni<T> run(Supplier<T> work) {
        return Uni.createFrom().emitter(result -> {
            if (!places.tryAcquire()) {
                result.fail(Refusal.unavailable());
                return;
            }
            var abandoned = new AtomicBoolean();
            result.onTermination(() -> abandoned.set(true));
            threads.<T>executeBlocking(() -> abandoned.get() ? null : work.get(), false)
                    .andThen(unused -> places.release())
                    .onComplete(result::complete, result::fail);
        });
    }
}
