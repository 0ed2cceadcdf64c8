package onbai.authoring.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import onbai.authoring.exchange.ImportCourse;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Remark;
import onbai.authoring.exchange.folder.Destination;
import onbai.authoring.publishing.CourseZip;
import onbai.authoring.source.SourcePaths;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Names;
import onbai.platform.web.Refusal;

/**
 * The files of a course, made from what someone uploaded: a ZIP file of Markdown as it is, and anything else by import.
 *
 * @param remarks what the import left out or changed
 */
record UploadedCourse(Map<String, Path> files, List<Remark> remarks) {
    /** An import holds a text file in memory, several times over. */
    private static final int MOST_TEXT_MEGABYTES = 10;

    private static final Set<String> PACKAGES = Set.of("zip", "apkg", "colpkg", "imscc", "qti");
    private static final Set<String> TEXTS = Set.of("csv", "tsv", "txt", "gift", "aiken", "xml");

    /** Its files lie in {@code scratch}. */
    static UploadedCourse read(Path upload, String name, StartCourse.Wanted wanted, Path scratch, long room)
            throws IOException {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (!PACKAGES.contains(extension) && !TEXTS.contains(extension)) {
            throw Refusal.invalid("editor.unknownUpload", SourcePaths.printable(name));
        } else if (TEXTS.contains(extension) && Files.size(upload) > MOST_TEXT_MEGABYTES << 20) {
            throw new Refusal(413, "web.tooLarge", MOST_TEXT_MEGABYTES);
        }
        if (extension.equals("zip")) {
            Path folder = innermost(CourseZip.unpackAny(upload, scratch.resolve(CourseZip.INSIDE)));
            Map<String, Path> files = filesOf(folder);
            if (!files.containsKey("imsmanifest.xml") && files.keySet().stream().anyMatch(CourseFiles::isLesson)) {
                if (files.keySet().stream().anyMatch(file -> file.endsWith("/" + CourseFiles.COURSE))) {
                    throw Refusal.invalid("editor.secondCourse");
                }
                // The reader also uses another tool's settings, which may be hidden.
                new ContentFolder(folder, QuestionTypes.RULES, InstantSource.system())
                        .readOne(room)
                        .ifPresent(read -> files.putAll(read.sources()));
                return new UploadedCourse(files, List.of());
            }
        }
        // In a folder of its own, since an import takes pictures from beside the file.
        Path file = Files.createDirectory(scratch.resolve("sent")).resolve("questions." + extension);
        Files.copy(upload, file);
        // XML names its own encoding.
        Charset encoding = TEXTS.contains(extension) && !extension.equals("xml")
                ? Input.unicodeOf(file)
                        .orElseThrow(() -> Refusal.invalid("editor.notUnicode", SourcePaths.printable(name)))
                : UTF_8;
        return imported(new Input(file, encoding, null), wanted, scratch.resolve("imported"));
    }

    /** By path, without hidden files. */
    static Map<String, Path> filesOf(Path folder) throws IOException {
        Map<String, Path> files = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(folder)) {
            walk.filter(Files::isRegularFile)
                    .forEach(file -> files.put(
                            Normalizer.normalize(
                                    folder.toUri().relativize(file.toUri()).getPath(), Normalizer.Form.NFC),
                            file));
        }
        files.keySet()
                .removeIf(path ->
                        !SourcePaths.isPlain(path) || SourcePaths.isHidden(path) || path.startsWith("__MACOSX/"));
        return files;
    }

    private static UploadedCourse imported(Input input, StartCourse.Wanted wanted, Path folder) throws IOException {
        try {
            ImportCourse.Report report = ImportCourse.run(
                    input,
                    null,
                    Map.of("title", wanted.title(), "lang", wanted.lang()),
                    new Destination(folder, false));
            if (!report.written()) {
                throw Refusal.invalid("editor.nothingToImport");
            }
            return new UploadedCourse(
                    filesOf(folder),
                    Stream.concat(
                                    report.skipped().stream()
                                            .map(skip -> new Remark("Skipped: " + skip.where(), skip.reason())),
                                    Remark.byReason(report.warnings()).stream())
                            .toList());
        } catch (BadInput bad) {
            throw Refusal.invalid("editor.cannotImport", String.valueOf(bad.getMessage()));
        }
    }

    /** People pack a course's folder, or what is in it. */
    private static Path innermost(Path folder) throws IOException {
        List<Path> entries = CourseFiles.visibleEntries(folder).stream()
                .filter(entry -> !Names.of(entry).equals("__MACOSX"))
                .toList();
        return entries.size() == 1 && Files.isDirectory(entries.get(0)) ? innermost(entries.get(0)) : folder;
    }
}
