package onbai.platform.sandbox;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.UncheckedExecutionException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.stream.Stream;
import onbai.platform.sandbox.Runtimes.Launch;

/** A harness in a process under bubblewrap, spoken to over its standard streams. */
final class ProcessGuest implements Guest {
    private static final ThreadFactory THREADS = new ThreadFactoryBuilder()
            .setDaemon(true)
            .setNameFormat("sandbox-%d")
            .build();

    /** A sandbox dies with the thread that started it, so all are started by one that lasts as long as the JVM. */
    private static final ExecutorService PARENT = Executors.newSingleThreadExecutor(THREADS);

    private static final ExecutorService PIPES = Executors.newCachedThreadPool(THREADS);

    private final Process process;
    private final Runtimes.Encoding encoding;
    private final Output output;

    ProcessGuest(Launch launch, Output output) throws IOException {
        var builder = new ProcessBuilder(Bubblewrap.command(launch))
                .directory(new File("/"))
                .redirectErrorStream(true);
        builder.environment().clear();
        try {
            this.process = requireNonNull(Futures.getUnchecked(PARENT.submit(builder::start)));
        } catch (UncheckedExecutionException e) {
            throw new IOException(e.getCause());
        }
        this.encoding = launch.encoding();
        this.output = output;
        PIPES.execute(this::readAll);
    }

    @Override
    public void send(Map<String, Object> request) {
        PIPES.execute(() -> {
            try {
                process.getOutputStream().write(encoding.of(request));
                process.getOutputStream().flush();
            } catch (IOException closed) {
                output.end(Fault.Kind.EXIT);
            }
        });
    }

    @Override
    public Duration cpuTime() {
        return process.descendants()
                .flatMap(child -> child.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** Those inside too, since one that is still starting has not yet asked to die with its parent. */
    @Override
    public void kill() {
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).forEach(ProcessHandle::destroyForcibly);
    }

    private void readAll() {
        try (InputStream in = process.getInputStream()) {
            in.transferTo(output);
            output.end(Fault.Kind.EXIT);
        } catch (IOException closed) {
            output.end(Fault.Kind.EXIT);
        }
    }
}
