package onbai.authoring.publishing;

import com.google.common.io.ByteStreams;
import com.google.common.io.MoreFiles;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import onbai.authoring.source.Source;
import onbai.authoring.source.SourcePaths;
import onbai.authoring.source.Versions;
import onbai.core.course.Draft;
import onbai.core.media.Recording;
import onbai.platform.web.Refusal;

/** A course on its way to a site: a ZIP file of one folder, named as the author's, with the files that were read. */
public final class CourseZip {
    /** Where in a scratch folder a course goes: the reader looks two folders up for exercises, and must find nothing. */
    public static final String INSIDE = "site/content";

    private static final int MEGABYTES = 1_000;
    private static final int MOST_ENTRIES = 50_000;
    private static final long DIRECTORY_MEGABYTES = 8;
    private static final long SEE_ZIP64 = 0xFFFF_FFFFL;

    /** The end record, the longest comment, and what the JDK reads beyond those. */
    private static final int END_SEARCHED = 66 << 10;

    /** Packed and unpacked alike. */
    static final long MOST_BYTES = (long) MEGABYTES << 20;

    private final Path into;
    private final Set<Path> made = new HashSet<>();
    private long bytesLeft;

    private CourseZip(Path into, long mostBytes) {
        this.bytesLeft = mostBytes;
        this.into = into;
    }

    public static void pack(Draft draft, Path zip) throws IOException {
        long bytes = 0;
        try (var out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
            for (Map.Entry<String, Path> source : draft.sources().entrySet()) {
                boolean isPacked = Recording.of(source.getKey()).isPresent();
                out.setLevel(isPacked ? Deflater.NO_COMPRESSION : Deflater.DEFAULT_COMPRESSION);
                out.putNextEntry(new ZipEntry(draft.folder() + "/" + source.getKey()));
                bytes += Files.copy(source.getValue(), out);
                if (bytes > MOST_BYTES) {
                    throw tooLarge();
                }
            }
        }
    }

    /** A revision's source, as its authors download it. */
    static void pack(Source source, Versions contents, OutputStream out) throws IOException {
        var zip = new ZipOutputStream(out);
        for (Map.Entry<String, String> file : source.files().entrySet()) {
            zip.putNextEntry(new ZipEntry(source.folder() + "/" + file.getKey()));
            contents.content(file.getValue()).copyTo(zip);
        }
        zip.finish();
    }

    /** Writes nothing but plain files and folders, all inside the empty folder {@code into}. Returns the course's. */
    static Path unpack(Path zip, Path into) throws IOException {
        return unpack(zip, into, MOST_BYTES);
    }

    static Path unpack(Path zip, Path into, long mostBytes) throws IOException {
        return unpack(zip, into, mostBytes, true);
    }

    /** As {@link #unpack}, for a file that anyone has packed: its entries need no common folder. */
    public static Path unpackAny(Path zip, Path into) throws IOException {
        return unpack(zip, into, MOST_BYTES, false);
    }

    private static Path unpack(Path zip, Path into, long mostBytes, boolean oneFolder) throws IOException {
        var archive = new CourseZip(into, mostBytes);
        requireShortDirectory(zip);
        try (var file = new ZipFile(zip.toFile())) {
            if (file.size() > MOST_ENTRIES) {
                throw tooLarge();
            }
            List<? extends ZipEntry> entries =
                    file.stream().filter(entry -> !entry.isDirectory()).toList();
            if (entries.isEmpty()) {
                throw Refusal.invalid("publishing.notAnArchive");
            }
            String folder = oneFolder ? entries.get(0).getName().split("/", 2)[0] + "/" : "";
            for (ZipEntry entry : entries) {
                try (InputStream content = file.getInputStream(entry)) {
                    archive.write(folder, entry.getName(), content);
                }
            }
            return into.resolve(folder);
        } catch (ZipException | EOFException | IllegalArgumentException damaged) {
            // The last is how ZipFile refuses an entry's comment that is not UTF-8.
            throw Refusal.invalid("publishing.notAnArchive");
        }
    }

    static Refusal tooLarge() {
        return new Refusal(413, "publishing.uploadTooLarge", MEGABYTES, MOST_ENTRIES);
    }

    /** {@link ZipFile} reads the whole directory into memory, at the size that any record near the end may claim. */
    private static void requireShortDirectory(Path zip) throws IOException {
        long size = Files.size(zip);
        ByteBuffer tail = ByteBuffer.wrap(MoreFiles.asByteSource(zip)
                        .slice(Math.max(0, size - END_SEARCHED), END_SEARCHED)
                        .read())
                .order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at + ZipFile.ENDHDR <= tail.limit(); at++) {
            long claimed = Integer.toUnsignedLong(tail.getInt(at + ZipFile.ENDSIZ));
            boolean isLarge = claimed > DIRECTORY_MEGABYTES << 20 && (claimed <= size || claimed == SEE_ZIP64);
            if (tail.getInt(at) == ZipFile.ENDSIG && (isLarge || tail.getChar(at + ZipFile.ENDTOT) == 0xFFFF)) {
                throw new Refusal(413, "publishing.tooManyNames", MOST_ENTRIES, DIRECTORY_MEGABYTES);
            }
        }
    }

    /** Counts what really comes out, as the sizes that an archive declares may be false. */
    private void write(String folder, String name, InputStream content) throws IOException {
        try {
            Path file = into.resolve(name).normalize();
            if (!SourcePaths.staysInside(name) || !name.startsWith(folder) || !file.startsWith(into)) {
                throw badEntry(name);
            }
            for (Path path = file; path != null && !path.equals(into); path = path.getParent()) {
                made.add(path);
            }
            if (made.size() > MOST_ENTRIES) {
                throw tooLarge();
            }
            Files.createDirectories(file.getParent());
            bytesLeft -= Files.copy(ByteStreams.limit(content, bytesLeft + 1), file);
        } catch (InvalidPathException | FileSystemException clash) {
            throw badEntry(name);
        }
        if (bytesLeft < 0) {
            throw tooLarge();
        }
    }

    private static Refusal badEntry(String name) {
        return Refusal.invalid("publishing.badEntry", SourcePaths.printable(name));
    }
}
