package onbai.platform.embedded;

import static com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A child process that is started again when it dies, and that does not outlive this one, even after a kill -9. */
public final class ChildProcess {
    /** The child's input is a pipe from us. When it ends, as it does when we do, the child gets the signal $0. */
    private static final String WATCH_THE_PARENT =
            "exec 3<&0; (read -r _ <&3; kill -s $0 $$) >/dev/null 2>&1 & exec \"$@\" 3<&-";

    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final Duration PAUSE_AFTER_A_FAILED_START = Duration.ofSeconds(5);

    private final String name;
    private final ProcessBuilder builder;
    private final Predicate<String> isReadyLine;
    private final Consumer<String> tell;
    private final CompletableFuture<Boolean> firstStart = new CompletableFuture<>();
    private @Nullable Process process;
    private volatile boolean stopped;

    /** All that the child prints, but its ready line, is passed on. */
    public ChildProcess(
            String name,
            String stopSignal,
            List<String> command,
            Map<String, String> environment,
            Predicate<String> isReadyLine,
            Consumer<String> tell) {
        this.tell = tell;
        this.name = name;
        this.isReadyLine = isReadyLine;
        builder = new ProcessBuilder(
                        Stream.concat(Stream.of("sh", "-c", WATCH_THE_PARENT, stopSignal), command.stream())
                                .toList())
                .redirectError(Redirect.INHERIT);
        builder.environment().putAll(environment);
    }

    public void start() {
        var keeper = new Thread(this::keepRunning, name);
        keeper.setDaemon(true);
        keeper.start();
    }

    /** Returns the process id. */
    public long awaitReady() {
        if (!firstStart.join()) {
            throw new CannotStart(stopped ? "Interrupted." : name + " did not start.");
        }
        return pid();
    }

    /** Signals the child, and completes when it has ended. */
    public synchronized CompletableFuture<?> stop() {
        stopped = true;
        if (process == null) {
            return CompletableFuture.completedFuture(null);
        }
        Uncheck.run(process.getOutputStream()::close);
        return process.onExit();
    }

    private synchronized long pid() {
        return process == null ? 0 : process.pid();
    }

    private void keepRunning() {
        try {
            while (!stopped) {
                boolean wasReady = runOnce();
                if (firstStart.complete(false)) {
                    return;
                }
                sleepUninterruptibly(wasReady ? PAUSE : PAUSE_AFTER_A_FAILED_START);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            firstStart.complete(false);
        }
    }

    private boolean runOnce() throws IOException {
        Process child;
        synchronized (this) {
            if (stopped) {
                return false;
            }
            child = builder.start();
            process = child;
        }
        boolean ready = false;
        try (BufferedReader output = child.inputReader(UTF_8)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                if (!isReadyLine.test(line)) {
                    System.out.println(line);
                    continue;
                }
                ready = true;
                if (!firstStart.complete(true)) {
                    tell.accept(name + " had stopped, and is running again as process " + child.pid() + ".");
                }
            }
        }
        child.onExit().join();
        return ready;
    }
}
