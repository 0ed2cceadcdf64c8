package onbai.platform.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import onbai.platform.sandbox.Fault.Kind;
import org.jspecify.annotations.Nullable;

/**
 * How a confined command ended.
 *
 * @param stop the limit that ended it, if one did
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Command(
        int status, byte[] output, String errors, @Nullable Kind stop) {
    private static final List<Path> SHELL = List.of(Path.of("/bin"), Path.of("/usr/bin"));

    /** Printed before anything of the program runs, so that a sandbox that fails to start is never the program's fault. */
    private static final String STARTED = "\u0002";

    /** The invocation's command is given to {@code script} as its arguments. */
    static Command run(
            String script, Invocation invocation, RunFolder folder, byte[] input, Duration limit, int mostOutput)
            throws IOException {
        Map<Path, Path> mounts = Invocation.inPlace(SHELL.stream());
        mounts.putAll(invocation.mounts());
        List<String> line = new ArrayList<>(List.of("/bin/sh", "-c", "printf " + STARTED + " >&2; " + script, "sh"));
        line.addAll(invocation.command());
        try (var confined = new Confined(
                new Invocation(
                        line,
                        mounts,
                        invocation.environment(),
                        invocation.harness(),
                        invocation.megabytes(),
                        invocation.threads(),
                        invocation.forks()),
                folder,
                false)) {
            Process process = confined.process();
            var stop = new AtomicReference<@Nullable Kind>();
            CompletableFuture<byte[]> output = read(process.getInputStream(), mostOutput, stop);
            CompletableFuture<byte[]> errors = read(process.getErrorStream(), Output.MAX_PRINTED_BYTES, stop);
            Confined.PIPES.execute(() -> write(process, input));
            Deadline deadline = Deadline.of(limit, Duration.ZERO);
            while (stop.get() == null && !process.waitFor(Deadline.WATCH_INTERVAL.toMillis(), TimeUnit.MILLISECONDS)) {
                if (deadline.hasPassed(confined.cpuTime())) {
                    stop.compareAndSet(null, Kind.TIMEOUT);
                }
            }
            if (stop.get() != null) {
                confined.kill();
            }
            String said = new String(errors.join(), UTF_8);
            if (!said.startsWith(STARTED)) {
                throw new IOException(said.isBlank() ? "The sandbox did not start." : said.strip());
            }
            return new Command(process.waitFor(), output.join(), said.substring(STARTED.length()), stop.get());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("The run was interrupted.", e);
        }
    }

    private static CompletableFuture<byte[]> read(InputStream stream, int most, AtomicReference<@Nullable Kind> stop) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (stream) {
                        byte[] bytes = stream.readNBytes(most + 1);
                        if (bytes.length > most) {
                            stop.compareAndSet(null, Kind.OUTPUT);
                        }
                        return bytes;
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                Confined.PIPES);
    }

    private static void write(Process process, byte[] input) {
        try (OutputStream in = process.getOutputStream()) {
            in.write(input);
        } catch (IOException expected) {
            // A program need not read its input.
        }
    }
}
