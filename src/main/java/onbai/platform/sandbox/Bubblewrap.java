package onbai.platform.sandbox;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import onbai.platform.scratch.Scratch;
import org.jspecify.annotations.Nullable;

/** Builds the command that confines a program. Inside there is no network and no /proc, and at most one small folder to write in. */
final class Bubblewrap {
    static final String HARNESS = "/harness";

    private static final String NOBODY = "65534";

    private static final int MAX_OPEN_FILES = 64;
    /** In case the host stops watching. */
    private static final int MAX_CPU_SECONDS = 300;

    private static final List<String> SYSTEM_LIBRARIES = List.of("/usr/lib", "/usr/lib64", "/lib", "/lib64");
    private static final List<String> DEVICES = List.of("/dev/null", "/dev/random", "/dev/urandom");

    /** Java cannot hand a child extra descriptors, so a shell opens the filter as 3 and the harness as 4. */
    private static final String OPEN_FILES =
            "exec 3<\"$1\" 4<\"$2\"; command -p rm \"$1\" \"$2\"; shift 2; exec \"$@\"";

    /** Bubblewrap's own tmpfs has no limit on the number of files, each of which takes the kernel's memory. */
    private static final String MOUNT_WORK =
            "command -p mount -t tmpfs -o size=32m,nr_inodes=1000,noexec none \"$0\" && exec \"$@\"";

    private Bubblewrap() {}

    static List<String> command(Invocation invocation, @Nullable RunFolder folder) throws IOException {
        if (!System.getProperty("os.name").equals("Linux")) {
            throw new IOException("Its sandbox, bubblewrap, runs only on Linux.");
        }
        List<String> confined = confine(invocation, folder);
        List<Path> needed = new ArrayList<>(invocation.mounts().values());
        if (folder != null) {
            confined.addAll(0, mountWork(folder));
            needed.add(folder.root());
        }
        if (Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0)) {
            confined.addAll(0, dropRoot(needed));
        }
        String filter = temporaryFile(SystemCalls.filter(invocation.forks()));
        confined.addAll(
                0,
                List.of(
                        "/bin/sh",
                        "-c",
                        OPEN_FILES,
                        "sh",
                        filter,
                        temporaryFile(invocation.harness().read())));
        return confined;
    }

    static Path program(String name, String fromPackage) throws IOException {
        return Splitter.on(File.pathSeparator)
                .splitToStream(System.getenv().getOrDefault("PATH", ""))
                .map(folder -> Path.of(folder, name))
                .filter(file -> file.isAbsolute() && Files.isExecutable(file))
                .findFirst()
                .orElseThrow(() -> new IOException(name + " was not found. Install the package " + fromPackage + "."));
    }

    private static List<String> confine(Invocation invocation, @Nullable RunFolder folder) throws IOException {
        List<String> line = new ArrayList<>();
        Collections.addAll(line, bwrap(), "--unshare-all", "--unshare-user", "--die-with-parent", "--new-session");
        Collections.addAll(line, "--uid", NOBODY, "--gid", NOBODY, "--hostname", "sandbox", "--seccomp", "3");
        Collections.addAll(line, "--cap-drop", "ALL");
        SYSTEM_LIBRARIES.forEach(library -> Collections.addAll(line, "--ro-bind-try", library, library));
        DEVICES.forEach(device -> Collections.addAll(line, "--dev-bind", device, device));
        Map<Path, Path> mounts = new LinkedHashMap<>(invocation.mounts());
        if (folder != null) {
            Collections.addAll(
                    line,
                    "--bind",
                    folder.mountPoint().toString(),
                    RunFolder.WORK,
                    "--setenv",
                    "TMPDIR",
                    RunFolder.WORK);
            mounts.putAll(folder.mounts());
        }
        mounts.forEach((inside, host) -> Collections.addAll(line, "--ro-bind", host.toString(), inside.toString()));
        invocation.environment().forEach((name, value) -> Collections.addAll(line, "--setenv", name, value));
        Collections.addAll(line, "--ro-bind", program("prlimit", "util-linux").toString(), "/prlimit");
        Collections.addAll(
                line,
                "--ro-bind-data",
                "4",
                HARNESS,
                "--remount-ro",
                "/",
                "--chdir",
                folder == null ? "/" : RunFolder.WORK);
        // Set inside the user namespace, the limit on threads counts this sandbox's alone.
        Collections.addAll(
                line, "/prlimit", "--nproc=" + invocation.threads(), "--nofile=" + MAX_OPEN_FILES, "--core=0");
        Collections.addAll(line, "--as=" + ((long) invocation.megabytes() << 20), "--cpu=" + MAX_CPU_SECONDS, "--");
        line.addAll(invocation.command());
        return line;
    }

    /** In a user namespace around the sandbox's own, whose rights end before the program starts. */
    private static List<String> mountWork(RunFolder folder) throws IOException {
        List<String> line = new ArrayList<>();
        Collections.addAll(line, bwrap(), "--unshare-user", "--uid", "0", "--gid", "0", "--die-with-parent");
        Collections.addAll(line, "--cap-add", "CAP_SYS_ADMIN", "--cap-add", "CAP_SETFCAP", "--dev-bind", "/", "/");
        Collections.addAll(
                line, "/bin/sh", "-c", MOUNT_WORK, folder.mountPoint().toString());
        return line;
    }

    /**
     * The limit on threads does not bind root, so root starts the sandbox as nobody. A runtime in a folder that nobody
     * cannot enter, such as /root, is first made reachable in a mount namespace of its own.
     */
    private static List<String> dropRoot(Collection<Path> needed) throws IOException {
        List<String> line = new ArrayList<>();
        Set<Path> covered = new TreeSet<>();
        List<String> binds = new ArrayList<>();
        for (Path path : needed) {
            for (int depth = 1; depth < path.getNameCount(); depth++) {
                Path folder = path.getRoot().resolve(path.subpath(0, depth));
                if (!Files.getPosixFilePermissions(folder).contains(PosixFilePermission.OTHERS_EXECUTE)) {
                    covered.add(folder);
                    Collections.addAll(binds, "--dir", String.valueOf(path.getParent()));
                    Collections.addAll(binds, "--ro-bind", path.toString(), path.toString());
                    break;
                }
            }
        }
        if (!covered.isEmpty()) {
            Collections.addAll(line, bwrap(), "--die-with-parent", "--dev-bind", "/", "/");
            covered.forEach(folder -> Collections.addAll(line, "--tmpfs", folder.toString()));
            line.addAll(binds);
        }
        line.add(program("setpriv", "util-linux").toString());
        Collections.addAll(line, "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups");
        return line;
    }

    private static String bwrap() throws IOException {
        return program("bwrap", "bubblewrap").toString();
    }

    private static String temporaryFile(byte[] content) throws IOException {
        return Files.write(Scratch.file("sandbox"), content).toString();
    }
}
