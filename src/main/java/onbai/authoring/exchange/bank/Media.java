package onbai.authoring.exchange.bank;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import onbai.core.media.Recording;

/** The files that a text may refer to by name. */
public interface Media {
    Media NONE = name -> Optional.empty();

    Pattern PICTURE = Pattern.compile("(?i)\\.(png|jpe?g|gif|svg|webp|avif|bmp)$");

    /** A deck may name any file, and only these are copied from the user's disk. */
    static boolean isPictureOrRecording(String name) {
        return PICTURE.matcher(name).find() || Recording.of(name).isPresent();
    }

    Optional<byte[]> read(String name) throws IOException;

    static Media under(Path folder) {
        return name -> {
            Optional<Path> file = isPictureOrRecording(name) ? inside(folder, folder, name) : Optional.empty();
            if (file.isEmpty()) {
                return Optional.empty();
            }
            try (InputStream in = Files.newInputStream(file.get())) {
                return Optional.of(in.readNBytes(ImportLimits.MEDIA_FILE_BYTES + 1));
            }
        };
    }

    /** The file that a name means from the folder {@code from}, unless it lies outside {@code root} or is hidden. */
    static Optional<Path> inside(Path root, Path from, String name) throws IOException {
        Path file;
        try {
            file = from.resolve(name);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        Path real = file.toRealPath();
        // A path that leaves the root starts with "..", and so counts as hidden.
        for (Path part : root.toRealPath().relativize(real)) {
            if (part.toString().startsWith(".")) {
                return Optional.empty();
            }
        }
        return Optional.of(real);
    }
}
