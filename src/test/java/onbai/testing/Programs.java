package onbai.testing;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** What some tests need from the machine, beyond the JDK. */
public final class Programs {

    private Programs() {}

    /** Finds a program on the PATH. Without it the test is skipped, or in CI fails. */
    public static Path require(String name) {
        String missing = name + " is not installed";
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> "true".equals(System.getenv("CI")) ? fail(missing) : abort(missing));
    }

    /** The folder of outside test files. Without it the test is skipped. */
    public static Path corpora() {
        String folder = System.getProperty("onbai.corpora", "");
        assumeFalse(folder.isBlank(), "-Donbai.corpora is not set");
        return Path.of(folder);
    }
}
