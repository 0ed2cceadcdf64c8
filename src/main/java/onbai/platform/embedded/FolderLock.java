package onbai.platform.embedded;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;

/** Who may do what in a data folder. Each claim is one byte of a file, which the system frees however its holder ends. */
final class FolderLock implements Closeable {

    private static final long SITE = 0;
    private static final long SERVERS = 1;
    private static final long INVITATION = 2;

    private final FileChannel file;

    FolderLock(DataFolder folder) throws IOException {
        file = FileChannel.open(folder.file("lock"), CREATE, READ, WRITE);
    }

    /** Tries to become the folder's one site. */
    boolean claimSite() throws IOException {
        return file.tryLock(SITE, 1, false) != null;
    }

    /** Tries to become the one process that starts and stops the folder's servers. */
    boolean claimServers() throws IOException {
        return file.tryLock(SERVERS, 1, false) != null;
    }

    /** Tells other processes that the servers are up and their addresses written. */
    void invite() throws IOException {
        file.lock(INVITATION, 1, false);
    }

    boolean isInvited() throws IOException {
        try (FileLock probe = file.tryLock(INVITATION, 1, true)) {
            return probe == null;
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
