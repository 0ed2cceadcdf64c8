package onbai.learning.record;

import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import onbai.platform.database.Batcher;
import onbai.platform.database.DatabaseFault;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Lets answers that arrive together share one transaction, and so one wait for the disk. Each returns once committed. */
@Singleton
public class SharedWrites {

    /** As many as there are threads to wait. */
    private static final int LARGEST_BATCH = 64;

    /** A write that goes alone holds a connection while it waits for its learner, and most must stay free for the others. */
    private static final int MOST_ALONE = 4;

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(15);

    private static final class Write<T> {
        final ItemStates.Wanted wanted;
        final Function<Recording, T> work;

        /** Null while it has not been tried, and again if its batch was rolled back. */
        @Nullable
        Supplier<T> outcome;

        Write(ItemStates.Wanted wanted, Function<Recording, T> work) {
            this.wanted = wanted;
            this.work = work;
        }

        long account() {
            return wanted.key().accountId();
        }

        void run(Recording recording) {
            outcome = Suppliers.ofInstance(work.apply(recording));
        }

        void fail(RuntimeException failure) {
            outcome = () -> {
                throw failure;
            };
        }
    }

    private final RecordOfWork record;
    private final Semaphore alone = new Semaphore(MOST_ALONE, true);
    private final Batcher<Write<?>> batcher = new Batcher<>(LARGEST_BATCH, this::commit);

    SharedWrites(RecordOfWork record) {
        this.record = record;
    }

    /**
     * As {@link RecordOfWork#write}, for work on one item that does nothing but record: it may run on another thread, and
     * again after a rollback. Call it outside any transaction.
     */
    public <T> T write(ItemKey key, @Nullable String idempotencyKey, Function<Recording, T> work) {
        var write = new Write<>(new ItemStates.Wanted(key, idempotencyKey), work);
        batcher.submit(write);
        return write.outcome == null ? writeAlone(write) : write.outcome.get();
    }

    private <T> T writeAlone(Write<T> write) {
        if (!Uninterruptibles.tryAcquireUninterruptibly(alone, LONGEST_WAIT)) {
            throw Refusal.unavailable();
        }
        try {
            return record.write(write.account(), recording -> {
                recording.read(List.of(write.wanted));
                return write.work.apply(recording);
            });
        } finally {
            alone.release();
        }
    }

    /** A learner's second write, one whose learner is busy, and all of a batch that one of them spoils, go alone. */
    private void commit(List<Write<?>> batch) {
        Map<Long, Write<?>> firsts = new LinkedHashMap<>();
        batch.forEach(write -> firsts.putIfAbsent(write.account(), write));
        try {
            record.writeIfFree(List.copyOf(firsts.keySet()), (recording, free) -> {
                firsts.keySet().retainAll(free);
                recording.read(
                        firsts.values().stream().map(write -> write.wanted).toList());
                firsts.values().forEach(write -> write.run(recording));
            });
        } catch (RuntimeException failure) {
            // After an outage nobody knows whether it was committed, so trying again might answer twice.
            boolean outage = DatabaseFault.isOutage(failure);
            batch.forEach(write -> write.outcome = null);
            batch.stream().filter(unused -> outage).forEach(write -> write.fail(failure));
        }
    }
}
