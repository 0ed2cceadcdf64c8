package onbai.platform.jobs;

import com.google.common.base.Ascii;
import com.google.common.reflect.TypeToken;
import com.google.common.util.concurrent.Uninterruptibles;
import io.quarkus.arc.Arc;
import io.quarkus.arc.ManagedContext;
import io.quarkus.logging.Log;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.platform.database.DatabaseFault;
import onbai.platform.database.StoredJson;
import onbai.platform.jobs.JobClaims.Claim;

/** This replica's workers for one kind of job. They sleep until woken, then work until nothing is due. */
final class Lane<T> {
    private static final int LONGEST_ERROR = 2_000;

    private final JobHandler<T> handler;
    private final JobClaims claims;
    private final List<Thread> threads;
    private final Semaphore bell = new Semaphore(0);
    private final Set<Claim> running = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;
    private volatile boolean abandoned;

    Lane(JobHandler<T> handler, JobClaims claims) {
        this.handler = handler;
        this.claims = claims;
        this.threads = IntStream.range(0, handler.concurrency())
                .mapToObj(number -> new Thread(this::work, "job-" + handler.kind() + "-" + number))
                .toList();
    }

    void start() {
        handler.started();
        for (Thread thread : threads) {
            thread.setDaemon(true);
            thread.start();
        }
    }

    void wake() {
        if (bell.availablePermits() == 0) {
            bell.release();
        }
    }

    Stream<Long> runningIds() {
        return running.stream().map(Claim::id);
    }

    /** Takes no more jobs. */
    void close() {
        closed = true;
        bell.release(threads.size());
    }

    /** Waits until the deadline, in the terms of {@link System#nanoTime}, then leaves what still runs to others. */
    void finish(long deadline) {
        for (Thread thread : threads) {
            Uninterruptibles.joinUninterruptibly(thread, Duration.ofNanos(deadline - System.nanoTime()));
        }
        abandoned = true;
        List<Claim> unfinished = List.copyOf(running);
        threads.forEach(Thread::interrupt);
        unfinished.forEach(claim -> guarded(() -> claims.handBack(claim)));
    }

    private void work() {
        while (!closed) {
            bell.acquireUninterruptibly();
            guarded(this::drain);
        }
    }

    private void drain() {
        while (!closed) {
            Optional<Claim> next = claims.next(handler.kind());
            if (next.isEmpty()) {
                return;
            }
            wake(); // There may be more, for a colleague.
            // Panache needs a request to keep its session in.
            ManagedContext request = Arc.requireContainer().requestContext();
            request.activate();
            running.add(next.get());
            try {
                attempt(next.get());
            } finally {
                running.remove(next.get());
                request.terminate();
            }
        }
    }

    private void attempt(Claim claim) {
        if (claim.tries() > handler.mostTries()) {
            giveUp(claim, "Its worker stopped during the last try.");
            return;
        }
        try {
            handler.run(payload(claim));
        } catch (Exception | LinkageError | StackOverflowError failure) {
            if (!abandoned) {
                failed(claim, failure);
            }
            return;
        }
        claims.done(claim);
    }

    private void failed(Claim claim, Throwable failure) {
        String error = Ascii.truncate(failure.toString().replace('\0', ' '), LONGEST_ERROR, "...");
        if (failure instanceof Hopeless) {
            Log.warnf("Job %d (%s) will not be tried again: %s", claim.id(), handler.kind(), error);
            giveUp(claim, error);
        } else if (claim.tries() < handler.mostTries()) {
            Log.warnf("Job %d (%s) will be tried again: %s", claim.id(), handler.kind(), error);
            claims.tryAgainLater(claim, error);
        } else {
            Log.errorf(failure, "Job %d (%s) has failed for good", claim.id(), handler.kind());
            giveUp(claim, error);
        }
    }

    private void giveUp(Claim claim, String error) {
        try {
            claims.giveUp(claim, error, () -> handler.gaveUp(payload(claim)));
        } catch (RuntimeException failure) {
            if (DatabaseFault.isOutage(failure)) {
                throw failure;
            }
            claims.giveUp(claim, error + " Then: " + failure, () -> {});
        }
    }

    private T payload(Claim claim) {
        @SuppressWarnings("unchecked") // It is the handler's own type argument.
        var type = (Class<T>) TypeToken.of(handler.getClass())
                .resolveType(JobHandler.class.getTypeParameters()[0])
                .getRawType();
        return StoredJson.read(claim.payload(), type);
    }

    /** A job whose end could not be recorded is taken over when its lease runs out. */
    private void guarded(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException failure) {
            if (!DatabaseFault.isOutage(failure) && !abandoned) {
                Log.errorf(failure, "A worker for %s jobs failed", handler.kind());
            }
        }
    }
}
