package onbai.platform.scratch;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Keeps bytes in a file instead of the heap, so that the system decides how many of them stay in memory. The file has no
 * name: nothing can delete it, and it goes once nothing refers to the shelf. What the disk refuses stays in the heap.
 */
public final class Shelf {

    /** Bytes that were put on a shelf. Any thread may read them. */
    public interface Kept {
        int length();

        byte[] read(int from, int count);

        default byte[] read() {
            return read(0, length());
        }
    }

    private record OnDisk(Shelf shelf, long start, int length) implements Kept {
        @Override
        public byte[] read(int from, int count) {
            return Uncheck.get(() -> shelf.read(start + from, count));
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record InHeap(byte[] bytes) implements Kept {
        @Override
        public int length() {
            return bytes.length;
        }

        @Override
        public byte[] read(int from, int count) {
            return Arrays.copyOfRange(bytes, from, from + count);
        }
    }

    private final IOSupplier<Path> newFile;

    /** Not a channel, which one interrupted reader would close for all. */
    private @Nullable RandomAccessFile file;

    private long end;
    private boolean refused;

    public Shelf() {
        this(() -> Scratch.file("shelf"));
    }

    Shelf(IOSupplier<Path> newFile) {
        this.newFile = newFile;
    }

    public synchronized Kept put(byte[] bytes) {
        if (!refused) {
            try {
                at(end).write(bytes);
                end += bytes.length;
                return new OnDisk(this, end - bytes.length, bytes.length);
            } catch (IOException failure) {
                refused = true;
                Logger.getLogger(Shelf.class)
                        .warnf("The temporary folder cannot be written to, so more is kept in memory. %s", failure);
            }
        }
        return new InHeap(bytes);
    }

    private synchronized byte[] read(long start, int count) throws IOException {
        byte[] bytes = new byte[count];
        at(start).readFully(bytes);
        return bytes;
    }

    private RandomAccessFile at(long position) throws IOException {
        if (file == null) {
            Path path = newFile.get();
            file = new RandomAccessFile(path.toFile(), "rw");
            Files.delete(path);
        }
        file.seek(position);
        return file;
    }
}
