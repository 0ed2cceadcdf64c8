package onbai.platform.embedded;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Data folders for one run. No later start would open one that a killed run left, so the next new one clears it. */
public final class Throwaway {

    private Throwaway() {}

    /** A new temporary folder whose name starts with {@code kind}. A process may hold one of each kind. */
    public static Path folder(String kind) throws IOException {
        Path temporary = Path.of(System.getProperty("java.io.tmpdir")).toRealPath();
        try (DirectoryStream<Path> siblings = Files.newDirectoryStream(temporary, kind + "*")) {
            for (Path sibling : siblings) {
                discardIfAbandoned(new DataFolder(sibling));
            }
        }
        return Files.createTempDirectory(temporary, kind);
    }

    private static void discardIfAbandoned(DataFolder folder) {
        // One with no addresses may be starting, and about to take its lock.
        if (!Files.isDirectory(folder.root(), NOFOLLOW_LINKS) || !Files.exists(folder.addresses())) {
            return;
        }
        try {
            if (DataFolder.isOurs(folder.root())) {
                discardUnlessLocked(folder);
            }
        } catch (IOException expected) {
            // Its own run, or another new one, is deleting it at this moment.
        }
    }

    private static void discardUnlessLocked(DataFolder folder) throws IOException {
        try (var lock = new FolderLock(folder)) {
            if (lock.claimServers()) {
                new Processes(folder).endAll(folder.programs());
                Binaries.deleteTree(folder.root());
            }
        }
    }
}
