package onbai.operating.cli;

import static com.google.common.util.concurrent.Uninterruptibles.awaitUninterruptibly;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import io.quarkus.arc.Arc;
import io.quarkus.arc.ManagedContext;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import onbai.platform.embedded.CannotStart;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jspecify.annotations.Nullable;

/** One run of Quarkus, with two steps of ours in it. Their failures reach the caller, and not the log. */
final class Lifecycle {
    private static final Duration LONGEST_SHUTDOWN = Duration.ofMinutes(3);

    /** Quarkus makes {@link Hooks} itself, so this is how they find the steps. Null under {@code @QuarkusTest}. */
    private static volatile @Nullable Lifecycle current;

    private final Runnable beforeListening;
    private final Runnable afterwards;
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean signalled;
    private @Nullable RuntimeException failure;

    Lifecycle(Runnable beforeListening, Runnable afterwards) {
        this.beforeListening = beforeListening;
        this.afterwards = afterwards;
    }

    void run() {
        current = this;
        try {
            Quarkus.run(Hooks.class, (status, cause) -> {
                if (cause != null) {
                    failure = new CannotStart(
                            signalled ? "Interrupted." : explain(Throwables.getRootCause(cause)), cause);
                }
            });
        } finally {
            ended.countDown();
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** For the shutdown hook: returns when Quarkus no longer needs its servers. */
    void awaitEnd() {
        signalled = true;
        if (current != null) {
            var unused = awaitUninterruptibly(ended, LONGEST_SHUTDOWN);
        }
    }

    private static String explain(Throwable cause) {
        return cause instanceof FlywayValidateException
                        && String.valueOf(cause.getMessage()).contains("not resolved locally")
                ? "A newer release of Onbai has migrated this database. Run that release, or restore a backup."
                : "The application failed: " + Objects.requireNonNullElse(cause.getMessage(), cause);
    }

    private void attempt(Runnable step) {
        if (failure != null) {
            return;
        }
        // Panache needs a request to keep its session in.
        ManagedContext request = Arc.requireContainer().requestContext();
        request.activate();
        try {
            step.run();
        } catch (RuntimeException e) {
            failure = e;
        } finally {
            request.terminate();
        }
    }

    @Singleton
    static class Hooks implements QuarkusApplication {

        void afterOtherObservers(@Observes @Priority(Integer.MAX_VALUE) StartupEvent started) {
            Lifecycle lifecycle = current;
            if (lifecycle != null) {
                lifecycle.attempt(lifecycle.beforeListening);
            }
        }

        @Override
        public int run(String... arguments) {
            Lifecycle lifecycle = requireNonNull(current);
            lifecycle.attempt(lifecycle.afterwards);
            return Main.DONE;
        }
    }
}
