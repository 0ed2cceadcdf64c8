package onbai.authoring.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import onbai.core.markdown.KnownDialects;
import onbai.core.markdown.source.CourseFiles;

/** A digest of every file that the reader could use from a folder, for a small part of the cost of reading it. */
public final class FolderStamp {
    private static final List<String> PLACES = List.of(".", "../exercises", "../../exercises");
    private static final int MOST_ENTRIES = 200_000;

    /** A larger file goes by its size and time. */
    private static final long MOST_HASHED_BYTES = 1 << 20;

    private final Hasher hasher = Hashing.sha256().newHasher();
    private int entries;

    private FolderStamp() {}

    /** A folder that cannot be gone through gets a stamp that equals no other, so the reader gets to say why. */
    public static String of(Path folder) {
        var stamp = new FolderStamp();
        try {
            for (String place : PLACES) {
                Path root = folder.toAbsolutePath().resolve(place).normalize();
                if (Files.isDirectory(root)) {
                    stamp.addFolder(root);
                }
            }
            return stamp.hasher.hash().toString();
        } catch (IOException e) {
            return UUID.randomUUID().toString();
        }
    }

    private void addFolder(Path folder) throws IOException {
        for (Path entry : MoreFiles.listFiles(folder).stream().sorted().toList()) {
            String name = String.valueOf(entry.getFileName());
            if (++entries > MOST_ENTRIES) {
                throw new IOException("Too many files");
            } else if (!name.startsWith(".") && !name.equals("node_modules")) {
                add(entry);
            } else {
                addSettings(folder, name);
            }
        }
    }

    private void addSettings(Path folder, String hidden) throws IOException {
        for (String settings : KnownDialects.hiddenFolders()) {
            if (Path.of(settings).startsWith(hidden) && Files.isDirectory(folder.resolve(settings))) {
                for (Path file : CourseFiles.visibleEntries(folder.resolve(settings))) {
                    if (Files.isRegularFile(file)) {
                        add(file);
                    }
                }
            }
        }
    }

    private void add(Path entry) throws IOException {
        hasher.putString(entry + "\0", UTF_8);
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
            addFolder(entry);
        } else if (Files.isSymbolicLink(entry)) {
            // Where a link is followed, as to a whole course, what lies behind it is unknown here.
            throw new IOException("A symbolic link");
        } else if (Files.isRegularFile(entry)) {
            long size = Files.size(entry);
            hasher.putLong(size);
            if (size <= MOST_HASHED_BYTES) {
                hasher.putBytes(Files.readAllBytes(entry));
            } else {
                hasher.putLong(Files.getLastModifiedTime(entry).toMillis());
            }
        }
    }
}
