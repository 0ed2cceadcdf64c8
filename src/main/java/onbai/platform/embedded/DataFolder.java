package onbai.platform.embedded;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.stream.Stream;

/** The layout of a data folder. Everything in it stands in one of two subfolders that only their owner can enter. */
record DataFolder(Path root) {

    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");
    private static final Set<String> OWN_ENTRIES = Set.of("postgres", "servers", "lost+found");

    static DataFolder open(Path path) throws IOException {
        if (Files.isRegularFile(path)) {
            throw new CannotStart("The data folder " + path + " is a file.");
        }
        var folder = new DataFolder(Files.createDirectories(path).toRealPath());
        Files.createDirectories(folder.servers(), PosixFilePermissions.asFileAttribute(PRIVATE));
        Files.setPosixFilePermissions(folder.servers(), PRIVATE);
        // A folder that has other uses too, such as /tmp, keeps its mode, and so does a volume lent by another user.
        if (folder.holdsNothingElse() && isOurs(folder.root)) {
            Files.setPosixFilePermissions(folder.root, PRIVATE);
        }
        return folder;
    }

    static boolean isOurs(Path path) throws IOException {
        return Files.getAttribute(path, "unix:uid").equals((int) new UnixSystem().getUid());
    }

    /** PostgreSQL's own files: all that a site knows. */
    Path cluster() {
        return root.resolve("postgres");
    }

    /** Programs, passwords, logs and locks. */
    Path servers() {
        return root.resolve("servers");
    }

    Path programs() {
        return file("programs");
    }

    Path addresses() {
        return file("addresses");
    }

    Path file(String name) {
        return servers().resolve(name);
    }

    private boolean holdsNothingElse() throws IOException {
        try (Stream<Path> entries = Files.list(root)) {
            return entries.allMatch(
                    entry -> OWN_ENTRIES.contains(entry.getFileName().toString()));
        }
    }
}
