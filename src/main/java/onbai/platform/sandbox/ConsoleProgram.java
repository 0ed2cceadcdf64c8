package onbai.platform.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import com.google.common.io.ByteSource;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.platform.sandbox.Fault.Kind;

/** A whole program that reads standard input and prints. It is compiled in one sandbox, and each run has another. */
public final class ConsoleProgram {
    private static final String COMPILED = "program";
    private static final int MOST_COMPILED_BYTES = 16 << 20;
    private static final int COMPILER_MEGABYTES = 512;
    private static final int COMPILER_PROCESSES = 8;
    private static final int TIMES_FOR_ALL = 30;
    private static final int MOST_ERRORS = 20;
    private static final List<Path> FOR_COMMANDS = Stream.of("/usr/include", "/usr/libexec", "/etc/alternatives")
            .map(Path::of)
            .toList();
    private static final Pattern COMPILER_ERROR =
            Pattern.compile("(?m)^main\\.\\w+:(\\d{1,9})(?::\\d+)?: (?:fatal )?error: (.*)");

    /** Python lists the innermost line last, and Java first. */
    private static final Pattern LINE_IN_TRACE =
            Pattern.compile("(?s).*main\\.py\", line (\\d{1,9}).*|.*?\\(Program\\.java:(\\d{1,9})\\).*");

    /** A shell reports a signal as its number above this. */
    private static final int SIGNALLED = 128;

    private final Toolchain toolchain;
    private final Limits limits;
    private final Map<String, byte[]> data;
    private final Map<String, byte[]> code = new HashMap<>();
    private final List<Fault> errors = new ArrayList<>();
    private String main;
    private int timeouts;
    private Duration spent = Duration.ZERO;

    /** Compiles it. {@code data} are read-only files beside it. */
    public ConsoleProgram(
            Sandboxes sandboxes, Toolchain toolchain, String source, Limits limits, Map<String, String> data) {
        this.toolchain = toolchain;
        this.limits = limits;
        this.data = new HashMap<>(RunFolder.bytes(data));
        main = "main" + toolchain.extension();
        this.data.put(main, source.getBytes(UTF_8));
        if (toolchain.isBuiltIn()) {
            errors.addAll(sandboxes.use(
                    Setup.calls(toolchain, Limits.USUAL, Map.of()), sandbox -> compileByHarness(sandbox, source)));
        } else if (!toolchain.compile().isEmpty()) {
            compileByCommand();
        }
    }

    /** Throws {@link SandboxFailure} unless a command can be run, and finds these programs. */
    static void probe(List<String> programs, List<Path> folders) {
        Command found = run(
                "for p; do command -v \"$p\" || { echo \"$p is not installed.\" >&2; exit 1; }; done",
                () -> forCommands(programs, folders, Limits.USUAL, false),
                Map.of(),
                Map.of(),
                "",
                Sandbox.COMPILE_LIMIT,
                Output.MAX_REPLY_BYTES);
        if (found.status() != 0) {
            throw new SandboxFailure(found.errors().strip());
        }
    }

    /** The compiler's. If there are any, it cannot be run. */
    public List<Fault> errors() {
        return errors;
    }

    /** False after a few runs that did not end, or once all together have taken many times the limit by the clock. */
    public boolean hasTimeLeft() {
        return timeouts < TestRun.MOST_STOPS && spent.compareTo(limits.time().multipliedBy(TIMES_FOR_ALL)) < 0;
    }

    /** Its one value is what it wrote to standard output, and {@code printed} is what it wrote to standard error. */
    public Trace run(String input) {
        Stopwatch watch = Stopwatch.createStarted();
        Command ended = run(
                toolchain.isBuiltIn() ? "exec \"$@\"" : "exec " + toolchain.run(),
                this::invocation,
                data,
                code,
                input,
                limits.time(),
                Output.MAX_REPLY_BYTES);
        spent = spent.plus(watch.elapsed());
        timeouts += ended.stop() == Kind.TIMEOUT ? 1 : 0;
        boolean failed = ended.stop() != null || ended.status() != 0;
        return new Trace(
                List.of(TextNode.valueOf(new String(ended.output(), UTF_8))),
                failed ? List.of(fault(ended)) : List.of(),
                List.of(),
                ended.errors());
    }

    private Invocation invocation() throws IOException {
        if (toolchain.equals(Toolchain.JAVA)) {
            return JavaRuntime.main(main, limits);
        }
        return toolchain.equals(Toolchain.PYTHON)
                ? PythonRuntime.script(main, limits)
                : forCommands(List.of(), toolchain.folders(), limits, false);
    }

    private List<Fault> compileByHarness(Sandbox sandbox, String source) {
        List<Fault> faults = sandbox.compile(source, "").faults();
        if (!faults.isEmpty() || !toolchain.equals(Toolchain.JAVA)) {
            return faults;
        }
        Trace exported = sandbox.export();
        if (exported.faults().isEmpty()) {
            main = exported.values().get(0).asText();
            exported.values()
                    .get(1)
                    .forEachEntry((name, bytes) -> code.put(
                            name.replace('.', '/') + ".class",
                            Base64.getDecoder().decode(bytes.asText())));
        }
        return exported.faults();
    }

    private void compileByCommand() {
        Command ended = run(
                "(%s\n) >&2 && exec cat %s".formatted(toolchain.compile(), COMPILED),
                () -> forCommands(List.of(), toolchain.folders(), limits, true),
                data,
                Map.of(),
                "",
                Comparators.max(Sandbox.COMPILE_LIMIT, limits.time()),
                MOST_COMPILED_BYTES);
        if (ended.stop() == null && ended.status() == 0) {
            data.put(COMPILED, ended.output());
            return;
        }
        COMPILER_ERROR
                .matcher(ended.errors())
                .results()
                .limit(MOST_ERRORS)
                .forEach(error -> errors.add(new Fault(Kind.SYNTAX, Integer.parseInt(error.group(1)), error.group(2))));
        if (errors.isEmpty()) {
            errors.add(new Fault(
                    requireNonNullElse(ended.stop(), Kind.SYNTAX),
                    0,
                    ended.errors().strip()));
        }
    }

    private static Fault fault(Command ended) {
        if (ended.stop() != null) {
            return Fault.of(ended.stop());
        }
        String errors = ended.errors();
        Matcher line = LINE_IN_TRACE.matcher(errors);
        if (!line.matches()) {
            return new Fault(
                    Kind.CRASH,
                    0,
                    ended.status() > SIGNALLED
                            ? "signal " + (ended.status() - SIGNALLED)
                            : "exit status " + ended.status());
        }
        String message = errors.lines()
                .filter(text -> text.matches("[\\w.]+(: .*)?|Exception in thread .*"))
                .reduce("", (earlier, later) -> later)
                .replaceFirst("^Exception in thread \".*?\" ", "");
        Kind kind = message.contains("MemoryError")
                ? Kind.MEMORY
                : message.matches(".*(Recursion|StackOverflow)Error.*") ? Kind.RECURSION : Kind.EXCEPTION;
        return new Fault(kind, Integer.parseInt(requireNonNullElse(line.group(1), line.group(2))), message);
    }

    private static Invocation forCommands(List<String> arguments, List<Path> folders, Limits limits, boolean compiles) {
        return new Invocation(
                arguments,
                Invocation.inPlace(Stream.concat(FOR_COMMANDS.stream(), folders.stream())),
                Map.of("PATH", "/usr/bin:/bin", "MALLOC_ARENA_MAX", "1"),
                ByteSource.empty(),
                limits.megabytesOr(compiles ? COMPILER_MEGABYTES : Invocation.USUAL_MEGABYTES),
                compiles ? COMPILER_PROCESSES : limits.threads(),
                compiles);
    }

    private interface InvocationMaker {
        Invocation get() throws IOException;
    }

    private static Command run(
            String script,
            InvocationMaker invocation,
            Map<String, byte[]> data,
            Map<String, byte[]> code,
            String input,
            Duration limit,
            int mostOutput) {
        try {
            return Command.run(
                    script, invocation.get(), new RunFolder(data, code), input.getBytes(UTF_8), limit, mostOutput);
        } catch (IOException e) {
            throw new SandboxFailure(String.valueOf(e.getMessage()));
        }
    }
}
