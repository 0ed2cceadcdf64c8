package onbai.platform.sandbox;

import com.google.common.io.ByteSource;
import com.google.common.io.Resources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A command, and what it needs inside a sandbox.
 *
 * @param mounts the host's files to show, by their place inside
 * @param harness what the command finds at {@link Bubblewrap#HARNESS}
 * @param megabytes of address space, for each process
 * @param threads in all its processes
 * @param forks whether it may start processes, as only a compiler may
 */
record Invocation(
        List<String> command,
        Map<Path, Path> mounts,
        Map<String, String> environment,
        ByteSource harness,
        int megabytes,
        int threads,
        boolean forks) {
    /** Of address space, or of heap in Java, unless the author asks for more. */
    static final int USUAL_MEGABYTES = 128;

    static ByteSource resource(String name) {
        return Resources.asByteSource(Resources.getResource(Invocation.class, "/" + name));
    }

    /** Each at its own place, if it exists. */
    static Map<Path, Path> inPlace(Stream<Path> paths) {
        Map<Path, Path> mounts = new LinkedHashMap<>();
        paths.filter(Files::exists).forEach(path -> mounts.put(path, path));
        return mounts;
    }
}
