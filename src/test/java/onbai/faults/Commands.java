package onbai.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** Short commands, and waiting that a slow machine does not turn into a failure. */
final class Commands {
    private Commands() {}

    static String run(List<?> words) {
        try {
            Process process = new ProcessBuilder(
                            words.stream().map(String::valueOf).toList())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            process.onExit().join();
            return output.strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void signal(String name, List<Long> pids) {
        run(Stream.concat(Stream.of("sh", "-c", "kill -s " + name + " \"$@\"", "sh"), pids.stream())
                .toList());
    }

    static void until(String what, Callable<Boolean> condition) {
        Awaitility.await(what)
                .dontCatchUncaughtExceptions()
                .ignoreExceptionsInstanceOf(UncheckedIOException.class)
                .atMost(Duration.ofMinutes(4))
                .until(condition);
    }
}
