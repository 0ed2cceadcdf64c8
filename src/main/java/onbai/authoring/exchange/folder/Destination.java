package onbai.authoring.exchange.folder;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Media;

/** The folder that an import fills. It lists what it wrote, so that a later import replaces that and no more. */
public final class Destination {
    private static final String MANIFEST = ".imported";

    private final Path folder;

    /** @throws BadInput if files would be overwritten without leave */
    public Destination(Path folder, boolean replace) throws IOException {
        this.folder = folder.toAbsolutePath().normalize();
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new BadInput(folder + " is a file. Name a folder after --out.");
        }
        if (!replace && Files.exists(folder) && !MoreFiles.listFiles(folder).isEmpty()) {
            throw new BadInput(
                    folder + " is not empty. Name a new folder, or add --force to replace an earlier import.");
        }
    }

    public void takeOver(Path staged) throws IOException {
        List<String> files;
        try (Stream<Path> walk = Files.walk(staged)) {
            files = walk.filter(Files::isRegularFile)
                    .map(file -> staged.relativize(file).toString())
                    .sorted()
                    .toList();
        }
        Files.createDirectories(folder);
        Path manifest = folder.resolve(MANIFEST);
        Set<String> stale = new HashSet<>(Files.exists(manifest) ? Files.readAllLines(manifest) : List.of());
        for (String file : files) {
            MoreFiles.createParentDirectories(folder.resolve(file));
            Files.move(staged.resolve(file), folder.resolve(file), StandardCopyOption.REPLACE_EXISTING);
            stale.remove(file);
        }
        for (String file : stale) {
            if (Media.inside(folder, folder, file).isPresent()) {
                Files.delete(folder.resolve(file));
            }
        }
        Files.write(manifest, files);
    }
}
