package onbai.authoring.publishing;

import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import onbai.platform.web.Refusal;

/** A replica works on one upload or rollback at a time, so that the {@link HeapRoom} is counted once. */
@Singleton
public class PublishTurns {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);

    private final Semaphore turn = new Semaphore(1, true);

    /** For a thread that has nothing else to do. */
    <T> T await(Supplier<T> work) {
        turn.acquireUninterruptibly();
        return run(work);
    }

    /** For a request's thread. */
    public <T> T takeOrRefuse(Supplier<T> work) {
        if (!Uninterruptibles.tryAcquireUninterruptibly(turn, LONGEST_WAIT)) {
            throw new Refusal(503, "publishing.busy");
        }
        return run(work);
    }

    private <T> T run(Supplier<T> work) {
        try {
            return work.get();
        } finally {
            turn.release();
        }
    }
}
