package onbai.authoring.exchange.qti;

import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.ImportLimits;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.SourceZip;
import onbai.authoring.exchange.bank.Xml;

/** The files of a QTI package: a ZIP, the folder that it was unpacked into, or one XML file with its pictures. */
final class QtiFiles implements Media {
    static final String MANIFEST = "imsmanifest.xml";

    private static final int MOST_FILES = 50_000;

    private interface Content {
        /** Stops one byte after {@code most}. */
        byte[] read(String name, int most) throws IOException;
    }

    private final Input input;
    private final List<String> names;
    private final Content content;
    private final Media beside;

    QtiFiles(Input input) throws IOException {
        this.input = input;
        List<String> all;
        if (SourceZip.isOne(input)) {
            SourceZip zip = SourceZip.open(input);
            all = zip.names();
            content = (name, most) -> zip.read(name, zip.stream(name), most);
            beside = Media.NONE;
        } else {
            boolean isFolder = Files.isDirectory(input.path());
            Path folder = isFolder ? input.path() : requireNonNull(input.path().getParent());
            all = isFolder || input.path().endsWith(MANIFEST)
                    ? filesIn(folder)
                    : List.of(String.valueOf(input.path().getFileName()));
            content = (name, most) -> MoreFiles.asByteSource(folder.resolve(name))
                    .slice(0, most + 1L)
                    .read();
            beside = Media.under(folder);
        }
        // A Mac adds a hidden twin to each file that it zips.
        names = all.stream()
                .filter(name -> !("/" + name).contains("/."))
                .sorted()
                .toList();
    }

    /** The files that hold questions or a quiz's settings, or list the others, by name. */
    Map<String, Xml> documents() throws IOException {
        Map<String, Xml> documents = new LinkedHashMap<>();
        for (String name : names) {
            if (names.size() == 1 || (name.matches("(?i).*\\.(xml|qti)") && !name.contains("web_resources/"))) {
                String text = input.decode(name, content.read(name, ImportLimits.TEXT_FILE_BYTES));
                if (name.endsWith(MANIFEST)
                        || name.endsWith("assessment_meta.xml")
                        || text.contains("questestinterop")) {
                    documents.put(name, parse(name, text));
                }
            }
        }
        return documents;
    }

    /** Canvas names a file from the course's own folder of files, wherever the package keeps that. */
    @Override
    public Optional<byte[]> read(String name) throws IOException {
        Optional<String> found = names.stream()
                .filter(path ->
                        Normalizer.normalize("/" + path, Normalizer.Form.NFC).endsWith("/" + name)
                                && Media.isPictureOrRecording(path))
                .min(Comparator.comparingInt(String::length));
        return found.isEmpty()
                ? beside.read(name)
                : Optional.of(content.read(found.get(), ImportLimits.MEDIA_FILE_BYTES));
    }

    private static Xml parse(String name, String text) throws IOException {
        try {
            return Xml.parse(text);
        } catch (BadInput bad) {
            throw new BadInput(name + ": " + bad.getMessage(), bad);
        }
    }

    private static List<String> filesIn(Path folder) throws IOException {
        Path root = folder.toRealPath();
        try (Stream<Path> walk =
                Files.find(root, ImportLimits.NESTING, (file, attributes) -> attributes.isRegularFile())) {
            List<String> files = walk.limit(MOST_FILES + 1L)
                    .map(file -> root.relativize(file).toString())
                    .toList();
            if (files.size() > MOST_FILES) {
                throw new BadInput("A package's folder may hold " + MOST_FILES + " files. Split it.");
            }
            return files;
        }
    }
}
