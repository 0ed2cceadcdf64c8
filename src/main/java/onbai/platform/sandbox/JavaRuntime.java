package onbai.platform.sandbox;

import com.google.common.io.ByteSource;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import onbai.platform.sandbox.guest.Channel;
import onbai.platform.sandbox.guest.JavaCompilation;
import onbai.platform.sandbox.guest.JavaHarness;
import onbai.platform.sandbox.guest.JavaValues;

/** The JDK that runs this program, and what it needs inside a sandbox. */
final class JavaRuntime {
    private static final int USUAL_HEAP_MEGABYTES = 96;

    /** The address space that a JVM takes beside its heap, with the usual number of threads. Each further one takes 1 more. */
    private static final int OTHER_MEGABYTES = 544;

    static final ClassArchive COMPILER = new ClassArchive(folder -> List.of(
            Files.writeString(folder.resolve("Warm.java"), JavaHarness.WARM_UP).toString()));

    static final ClassArchive JUNIT = new ClassArchive(unused -> JUnitLibrary.arguments(JUnitLibrary.folder()));

    private JavaRuntime() {}

    static Invocation calls(Limits limits) throws IOException {
        return invocation(
                limits,
                COMPILER.find(),
                List.of("-cp", Bubblewrap.HARNESS, JavaHarness.class.getName()),
                List.of(),
                ByteSource.wrap(jarOf(List.of("JavaHarness"))));
    }

    static Invocation tests(Limits limits) throws IOException {
        Path library = JUnitLibrary.folder();
        return invocation(
                new Limits(limits.seconds(), limits.megabytesOr(Invocation.USUAL_MEGABYTES), limits.threads()),
                JUNIT.find(),
                JUnitLibrary.arguments(library),
                List.of(library),
                ByteSource.empty());
    }

    /** Of classes under {@link RunFolder#CODE}. */
    static Invocation main(String mainClass, Limits limits) throws IOException {
        return invocation(
                limits, Optional.empty(), List.of("-cp", RunFolder.CODE, mainClass), List.of(), ByteSource.empty());
    }

    /** The start of the command for a small JVM. */
    static List<String> jvm(Limits limits) throws IOException {
        return List.of(
                home().resolve("bin/java").toString(),
                "-Xms32m",
                "-Xmx" + limits.megabytesOr(USUAL_HEAP_MEGABYTES) + "m",
                "-XX:CompressedClassSpaceSize=32m",
                "-XX:ReservedCodeCacheSize=32m",
                "-XX:MaxMetaspaceSize=64m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:ActiveProcessorCount=1",
                "-XX:-UsePerfData",
                "-Xlog:disable",
                "-Djava.awt.headless=true",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8");
    }

    /** The JDK has no JSON reader. Objects are serialised only on their way in, never out. */
    static byte[] serialised(Map<String, Object> request) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(new HashMap<>(request));
        }
        return bytes.toByteArray();
    }

    /** These classes of the package {@code guest}, which have no nested ones, and those that every harness needs. */
    static byte[] jarOf(List<String> names) throws IOException {
        Stream<String> shared = Stream.of(Channel.class, JavaCompilation.class, JavaValues.class)
                .flatMap(host -> Stream.of(host.getNestMembers()))
                .map(Class::getName);
        var bytes = new ByteArrayOutputStream();
        try (var jar = new ZipOutputStream(bytes)) {
            for (String name : Stream.concat(shared, names.stream().map(JavaRuntime::guestClass))
                    .toList()) {
                String file = name.replace('.', '/') + ".class";
                jar.putNextEntry(new ZipEntry(file));
                Invocation.resource(file).copyTo(jar);
            }
        }
        return bytes.toByteArray();
    }

    static String guestClass(String name) {
        return JavaHarness.class.getPackageName() + "." + name;
    }

    private static Invocation invocation(
            Limits limits, Optional<Path> archive, List<String> arguments, List<Path> folders, ByteSource harness)
            throws IOException {
        Path home = home();
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new IOException(home + " has no compiler. Run Onbai on a JDK, not a JRE.");
        }
        List<String> command = new ArrayList<>(jvm(limits));
        Map<Path, Path> mounts = withLinkedFiles(home);
        mounts.putAll(Invocation.inPlace(folders.stream()));
        archive.ifPresent(file -> {
            mounts.put(ClassArchive.INSIDE, file);
            command.add("-XX:SharedArchiveFile=" + ClassArchive.INSIDE);
        });
        command.add("-Djava.io.tmpdir=" + RunFolder.WORK);
        command.addAll(arguments);
        return new Invocation(
                command,
                mounts,
                // With no /proc, the launcher cannot find the libraries beside it.
                Map.of("LD_LIBRARY_PATH", home.resolve("lib").toString(), "MALLOC_ARENA_MAX", "1"),
                harness,
                limits.megabytesOr(USUAL_HEAP_MEGABYTES) + OTHER_MEGABYTES + limits.threads() - Limits.USUAL.threads(),
                limits.threads(),
                false);
    }

    private static Path home() throws IOException {
        return Path.of(System.getProperty("java.home")).toRealPath();
    }

    /** Distributions move some of a JDK's files to /etc and /usr/share, and leave links. */
    private static Map<Path, Path> withLinkedFiles(Path home) throws IOException {
        Map<Path, Path> mounts = new LinkedHashMap<>(Map.of(home, home));
        for (String name : List.of(
                "conf", "conf/logging.properties", "conf/security/java.security", "lib/jvm.cfg", "lib/tzdb.dat")) {
            Path link = home.resolve(name);
            if (Files.isSymbolicLink(link) && Files.exists(link)) {
                mounts.put(link.resolveSibling(Files.readSymbolicLink(link)).normalize(), link.toRealPath());
            }
        }
        return mounts;
    }
}
