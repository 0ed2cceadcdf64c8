package onbai.lab.experiments;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import onbai.platform.cache.Cache;
import onbai.platform.cache.CachePolicy;
import org.jspecify.annotations.Nullable;

/** All that one run may touch. {@code cache} is the site's own code, on the lab's threads. */
record Bench(Keys keys, Rows rows, Cache cache, Peers peers) {

    /** A plain cache with none of the cures. */
    static final CachePolicy BARE = new CachePolicy(Keys.LIFE, 0, Duration.ZERO, Duration.ZERO, Duration.ZERO);

    /** Blocks. */
    @Nullable
    Integer cached(String key, CachePolicy policy, Supplier<@Nullable Integer> load) {
        return cache.get(keys.name(key), Integer.class, policy, load).await().indefinitely();
    }

    /** Reads a row through the cache, and returns the number of queries that it took. */
    long queriesToRead(String family, int id, CachePolicy policy) {
        var queries = new AtomicLong();
        cached(family + id, policy, () -> {
            queries.incrementAndGet();
            return rows.version(id);
        });
        return queries.get();
    }

    void invalidate(String key) {
        cache.invalidate(keys.name(key)).await().indefinitely();
    }

    /** Runs the task on that many threads, which all start together. */
    static <T> List<T> atOnce(int count, IntFunction<T> task) {
        var ready = new CountDownLatch(count);
        ExecutorService crowd = Executors.newFixedThreadPool(count);
        try {
            List<Future<T>> running = IntStream.range(0, count)
                    .mapToObj(number -> crowd.submit(() -> {
                        ready.countDown();
                        ready.await();
                        return task.apply(number);
                    }))
                    .toList();
            return running.stream().map(Futures::getUnchecked).toList();
        } finally {
            crowd.shutdownNow();
        }
    }

    static void pause(Duration length) {
        Uninterruptibles.sleepUninterruptibly(length);
    }

    static long millisSince(long nanoTime) {
        return Duration.ofNanos(System.nanoTime() - nanoTime).toMillis();
    }
}
