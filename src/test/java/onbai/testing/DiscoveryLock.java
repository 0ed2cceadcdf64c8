package onbai.testing;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;

/**
 * Makes the two halves find their tests in turn. Quarkus builds the site meanwhile, and writes and reads files under
 * {@code target} with no lock of its own.
 */
public class DiscoveryLock implements LauncherDiscoveryListener {
    private static final String FILE = System.getProperty("onbai.discovery-lock");

    private FileChannel held;

    @Override
    public void launcherDiscoveryStarted(LauncherDiscoveryRequest request) {
        if (FILE != null) {
            try {
                held = FileChannel.open(Path.of(FILE), CREATE, WRITE);
                held.lock();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void launcherDiscoveryFinished(LauncherDiscoveryRequest request) {
        if (held != null) {
            try {
                held.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
