package onbai.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The packaged {@code ./onbai} as a real process, with no locale and none of the caller's ONBAI_* settings. */
public final class OnbaiProcess implements AutoCloseable {
    public static final Path LAUNCHER = Path.of("onbai").toAbsolutePath();

    private static final Duration PATIENCE = Duration.ofMinutes(4);
    private static final Pattern READY = Pattern.compile("ready at (\\S+)\n");

    static {
        // The first run after a build copies it, and another JVM's that meets it says so on standard error.
        try {
            new ProcessBuilder(LAUNCHER.toString(), "--version")
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final Process process;
    private final Path out;
    private final Path err;

    /** How to start one. {@code home} is its working directory and its HOME, so its data is in home/.onbai. */
    public record Shell(Path launcher, Path home, Map<String, String> settings, String input) {

        public static Shell in(Path home) {
            return new Shell(LAUNCHER, home, Map.of(), "");
        }

        public Shell through(Path link) {
            return new Shell(link, home, settings, input);
        }

        public Shell with(Map<String, String> environment) {
            return new Shell(launcher, home, environment, input);
        }

        public Shell typing(String text) {
            return new Shell(launcher, home, settings, text);
        }

        public OnbaiProcess start(String... arguments) {
            try {
                return new OnbaiProcess(this, arguments);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private OnbaiProcess(Shell shell, String... arguments) throws IOException {
        out = Files.createTempFile(shell.home(), ".out", "");
        err = Files.createTempFile(shell.home(), ".err", "");
        List<String> command = new ArrayList<>(List.of(shell.launcher().toString()));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command)
                .directory(shell.home().toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("ONBAI_.*|LANG|LC_.*|.*JAVA_(TOOL_)?OPTIONS"));
        builder.environment().put("HOME", shell.home().toString());
        // The optimising compiler takes a third of a start's processor time, which no test runs long enough to repay.
        builder.environment().put("ONBAI_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
        builder.environment().putAll(shell.settings());
        process = builder.start();
        try (var input = process.getOutputStream()) {
            input.write(shell.input().getBytes(UTF_8));
        }
    }

    /** Waits for its end. */
    public OnbaiProcess expect(int status) {
        await().atMost(PATIENCE).until(() -> !process.isAlive());
        assertThat(process.exitValue()).as(out() + err()).isEqualTo(status);
        return this;
    }

    /** Waits for its end, which must come with one line on standard error. */
    public void expectError(int status, String... phrases) {
        assertThat(expect(status).err()).hasLineCount(1).startsWith("onbai: ").contains(phrases);
    }

    /** Waits for the ready line of {@code serve} or {@code preview}. */
    public Client visitor() {
        await().atMost(PATIENCE).until(() -> READY.matcher(out()).find() || !process.isAlive());
        Matcher ready = READY.matcher(out());
        assertThat(ready.find()).as(out() + err()).isTrue();
        return Client.visitorOf(ready.group(1));
    }

    public String out() {
        return read(out);
    }

    public String err() {
        return read(err);
    }

    /** Its embedded PostgreSQL and Redis. */
    public List<ProcessHandle> servers() {
        return process.children().toList();
    }

    /** An orphan that has ended still counts as alive until something reaps it. */
    public static boolean isRunning(ProcessHandle process) {
        return process.info().command().isPresent();
    }

    /** As {@code kill -9}. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** As {@code kill}. */
    @Override
    public void close() {
        process.destroy();
        await().atMost(PATIENCE).until(() -> !process.isAlive());
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
