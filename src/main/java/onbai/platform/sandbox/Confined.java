package onbai.platform.sandbox;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.UncheckedExecutionException;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A process under bubblewrap. */
final class Confined implements AutoCloseable {
    private static final ThreadFactory THREADS = new ThreadFactoryBuilder()
            .setDaemon(true)
            .setNameFormat("sandbox-%d")
            .build();

    /** A sandbox dies with the thread that started it, so all are started by one that lasts as long as the JVM. */
    private static final ExecutorService PARENT = Executors.newSingleThreadExecutor(THREADS);

    /** For reading and writing its streams. */
    static final ExecutorService PIPES = Executors.newCachedThreadPool(THREADS);

    private final Process process;
    private final @Nullable RunFolder folder;

    /** It takes over the folder. With {@code oneStream}, its errors come with its output. */
    Confined(Invocation invocation, @Nullable RunFolder folder, boolean oneStream) throws IOException {
        this.folder = folder;
        try {
            var builder = new ProcessBuilder(Bubblewrap.command(invocation, folder))
                    .directory(new File("/"))
                    .redirectErrorStream(oneStream);
            builder.environment().clear();
            process = requireNonNull(Futures.getUnchecked(PARENT.submit(builder::start)));
        } catch (IOException | UncheckedExecutionException e) {
            Optional.ofNullable(folder).ifPresent(RunFolder::close);
            throw new IOException(Throwables.getRootCause(e).getMessage(), e);
        }
    }

    Process process() {
        return process;
    }

    /** What its living processes have used so far. */
    Duration cpuTime() {
        return process.descendants()
                .flatMap(child -> child.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** Kills those inside too, since one that is still starting has not yet asked to die with its parent. */
    void kill() {
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public void close() {
        kill();
        Optional.ofNullable(folder).ifPresent(RunFolder::close);
    }
}
