package onbai.platform.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import com.google.common.io.ByteSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The Python of {@code ONBAI_PYTHON}, else the system's, with the packages that are installed for it.
 *
 * @param packages its folders of installed packages
 */
record PythonRuntime(Path executable, List<Path> packages) {
    private static final Path SYSTEM = Path.of("/usr/bin/python3");
    private static final String WHERE = "import site, sys; print(sys.executable, *site.getsitepackages(), sep='\\n')";

    /** Debian's numpy finds its algebra through the first, and pandas needs the second. */
    private static final List<Path> FOR_PACKAGES =
            List.of(Path.of("/etc/alternatives"), Path.of("/usr/share/zoneinfo"));

    private static volatile @Nullable PythonRuntime found;

    static Invocation harness(String file, Limits limits) throws IOException {
        return find().invocation(Bubblewrap.HARNESS, Invocation.resource("sandbox/" + file), limits);
    }

    static Invocation script(String path, Limits limits) throws IOException {
        return find().invocation(path, ByteSource.empty(), limits);
    }

    static byte[] line(Map<String, Object> request) throws IOException {
        return (Sandbox.JSON.writeValueAsString(request) + "\n").getBytes(UTF_8);
    }

    private Invocation invocation(String script, ByteSource harness, Limits limits) {
        Path library = executable.resolve("../../lib").normalize();
        Path condaZones = library.resolveSibling("share/zoneinfo");
        return new Invocation(
                List.of(executable.toString(), "-sBu", "-Xutf8", script),
                Invocation.inPlace(Streams.concat(
                        Stream.of(executable, library, condaZones), packages.stream(), FOR_PACKAGES.stream())),
                Map.of(
                        "LD_LIBRARY_PATH", library.toString(),
                        "MALLOC_ARENA_MAX", "1",
                        "OPENBLAS_NUM_THREADS", "1",
                        "PYTHONHASHSEED", "0",
                        "PYTHONINTMAXSTRDIGITS", "0",
                        "PYTHONPATH", packages.stream().map(Path::toString).collect(joining(":"))),
                harness,
                limits.megabytesOr(Invocation.USUAL_MEGABYTES),
                limits.threads(),
                false);
    }

    /** It may be a virtual environment's or a version manager's script, so it is asked where it really is. */
    private static PythonRuntime find() throws IOException {
        PythonRuntime known = found;
        if (known != null) {
            return known;
        }
        String named = System.getenv().getOrDefault("ONBAI_PYTHON", "");
        Path program = !named.isEmpty()
                ? Path.of(named)
                : Files.isExecutable(SYSTEM) ? SYSTEM : Bubblewrap.program("python3", "python3");
        if (!Files.isRegularFile(program)) {
            throw new IOException("ONBAI_PYTHON must name a program, such as /opt/course/bin/python, but is " + named);
        }
        Process asked = new ProcessBuilder(program.toString(), "-Ic", WHERE).start();
        List<Path> paths = new String(asked.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .map(Path::of)
                .toList();
        if (paths.isEmpty()) {
            throw new IOException(program + " is no Python.");
        }
        known = new PythonRuntime(
                paths.get(0).toRealPath(),
                paths.stream().skip(1).filter(Files::isDirectory).toList());
        found = known;
        return known;
    }
}
