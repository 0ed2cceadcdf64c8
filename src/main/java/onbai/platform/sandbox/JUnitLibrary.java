package onbai.platform.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import onbai.platform.scratch.Scratch;
import org.jspecify.annotations.Nullable;

/** JUnit, AssertJ, org.json and their harness, unpacked into a folder that sandboxes read. The build copies the jars: see {@code pom.xml}. */
final class JUnitLibrary {
    private static final List<String> JARS = List.of(
            "apiguardian-api",
            "assertj-core",
            "byte-buddy",
            "hamcrest-core",
            "json",
            "junit",
            "junit-jupiter-api",
            "junit-jupiter-engine",
            "junit-jupiter-params",
            "junit-platform-commons",
            "junit-platform-engine",
            "junit-platform-launcher",
            "junit-vintage-engine",
            "opentest4j");

    /** Only these are loaded, with what they need. That leaves out {@code sun.misc.Unsafe}. */
    private static final String MODULES = "java.desktop,java.logging,java.sql,jdk.compiler,jdk.zipfs,net.bytebuddy,"
            + "org.assertj.core,org.json,org.junit.jupiter.params,org.junit.platform.launcher";

    private static @Nullable Path folder;

    private JUnitLibrary() {}

    /** Unpacks it again if the system has cleared old temporary files away. */
    static synchronized Path folder() throws IOException {
        Path known = folder;
        if (known != null
                && known.startsWith(Scratch.root())
                && JARS.stream().allMatch(jar -> Files.exists(known.resolve(jar + ".jar")))) {
            return known;
        }
        Path made = Scratch.folder("junit");
        for (String jar : JARS) {
            Files.write(
                    made.resolve(jar + ".jar"),
                    Invocation.resource("sandbox/junit/" + jar + ".jar").read());
        }
        Files.write(made.resolve("harness.jar"), JavaRuntime.jarOf(List.of("JUnitHarness", "JUnitReporter")));
        RunFolder.openToSandbox(made);
        folder = made;
        return made;
    }

    /** A class archive holds only for the same paths, so a sandbox sees the folder where the host has it. */
    static List<String> arguments(Path library) {
        return List.of(
                "--module-path=" + library,
                "--add-modules=" + MODULES,
                "--module=harness/" + JavaRuntime.guestClass("JUnitHarness"),
                library.toString());
    }
}
