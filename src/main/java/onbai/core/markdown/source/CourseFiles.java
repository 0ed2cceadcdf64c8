package onbai.core.markdown.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * The files that belong to a course. Everything is read through this index, which holds no dotfile, no symbolic link
 * and nothing outside the folder.
 */
public final class CourseFiles {
    public static final String COURSE = "course.md";
    public static final String MODULE = "module.md";
    public static final String EXERCISES = "exercises";

    private static final Pattern NOT_A_LESSON = Pattern.compile("(?i)(course|module|licen[cs]e([-_.](mit|apache|cc|code"
            + "|docs|content).*)?|copying|copyright|contributing|contributors|code[-_]of[-_]conduct|_(?!index\\.).*)"
            + "\\.(mdx?|markdown)");

    private record ListedFile(Path path, BasicFileAttributes attributes) {}

    private final Problems problems;
    private final Fingerprints fingerprints;
    private final Map<String, ListedFile> files = new LinkedHashMap<>();
    private final Map<String, Path> used = new ConcurrentHashMap<>();
    private final CaptionFiles captions = new CaptionFiles();
    private long markdownBytes;
    private int entries;
    private boolean whole = true;

    public CourseFiles(Path root, Fingerprints fingerprints, Problems problems) {
        this.problems = problems;
        this.fingerprints = fingerprints;
        index(root, "", 0);
        if (isTooLarge()) {
            files.clear();
            refuse(
                    "",
                    "A course may hold %d files and %d MB of Markdown. Name the course's own folder, or split it."
                            .formatted(CourseLimits.FILES, CourseLimits.COURSE_MARKDOWN_BYTES / CourseLimits.MEGABYTE));
        }
    }

    /** In reading order: the folder's own page first. */
    public static List<Path> visibleEntries(Path folder) throws IOException {
        Map<String, Path> byOrder = new TreeMap<>();
        for (Path entry : MoreFiles.listFiles(folder)) {
            String name = Names.of(entry);
            if (!name.startsWith(".") && !name.equals("node_modules")) {
                byOrder.put((Names.isIndex(name) ? "0" : "1") + Names.sortKey(name), entry);
            }
        }
        return List.copyOf(byOrder.values());
    }

    public static boolean isLesson(String file) {
        return Names.isMarkdown(file) && !NOT_A_LESSON.matcher(Names.last(file)).matches();
    }

    /** Whether every folder could be listed. */
    public boolean isWhole() {
        return whole;
    }

    public boolean has(String file) {
        return files.containsKey(file);
    }

    /** Of a file that {@link #has} knows. */
    public Path path(String file) {
        return Objects.requireNonNull(files.get(file)).path();
    }

    /** Those whose {@link #hash} was asked for. */
    public Map<String, Path> used() {
        return used;
    }

    public CaptionFiles captions() {
        return captions;
    }

    public List<String> lessons() {
        return files.keySet().stream().filter(CourseFiles::isLesson).toList();
    }

    /** The SHA-256 of a file; none if it is absent, or has been reported as too large or unreadable. */
    public Optional<String> hash(String file, int limit) {
        ListedFile entry = files.get(file);
        if (entry == null) {
            return Optional.empty();
        }
        try {
            if (entry.attributes().size() <= limit) {
                used.put(file, entry.path());
                return Optional.of(fingerprints.of(entry.path(), entry.attributes()));
            }
            problems.in(file)
                    .error(1, "This file is larger than " + limit / CourseLimits.MEGABYTE + " MB. Split or shrink it.");
        } catch (IOException e) {
            unreadable(problems.in(file));
        }
        return Optional.empty();
    }

    /** The composed text of a file that has a {@link #hash}, without BOM; empty once reported as unreadable. */
    public String text(String file, Problems.Report report) {
        try {
            byte[] bytes = Files.readAllBytes(path(file));
            String text = new String(bytes, UTF_8);
            int nul = text.indexOf('\0');
            if (nul < 0 && Utf8.isWellFormed(bytes)) {
                return Normalizer.normalize(CharMatcher.is('\uFEFF').trimLeadingFrom(text), Normalizer.Form.NFC);
            }
            int line = 1 + CharMatcher.is('\n').countIn(text.substring(0, nul >= 0 ? nul : text.indexOf('\uFFFD')));
            report.error(line, "This file is not UTF-8 text. Save it with the encoding UTF-8.");
        } catch (IOException e) {
            unreadable(report);
        }
        return "";
    }

    private static void unreadable(Problems.Report report) {
        report.error(1, "This file cannot be read. Check its permissions.");
    }

    private void index(Path folder, String path, int depth) {
        if (depth > CourseLimits.FOLDER_DEPTH) {
            refuse(path, "Folders may be nested " + CourseLimits.FOLDER_DEPTH + " deep. Move this one up.");
            return;
        }
        try {
            for (Path entry : visibleEntries(folder)) {
                entries++;
                if (isTooLarge()) {
                    return;
                }
                add(entry, Names.join(path, Names.of(entry)), depth);
            }
        } catch (IOException e) {
            refuse(
                    path,
                    Files.isDirectory(folder)
                            ? "This folder cannot be read. Check its permissions."
                            : "There is no folder at " + folder + ". Name a folder of Markdown files.");
        }
    }

    private void add(Path entry, String file, int depth) throws IOException {
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (NoSuchFileException e) {
            return; // An editor's temporary file.
        }
        if (attributes.isSymbolicLink()) {
            if (Names.isMarkdown(file) || Files.isDirectory(entry)) {
                problems.in(file).warning(1, "Symbolic links are not followed. Put a copy here instead.");
            }
        } else if (attributes.isDirectory()) {
            // An exercise's folder holds its solutions and hidden tests.
            if (!Names.parent(file).equals(EXERCISES)) {
                index(entry, file, depth + 1);
            }
        } else if (attributes.isRegularFile()) {
            files.put(file, new ListedFile(entry, attributes));
            captions.add(file);
            markdownBytes += Names.isMarkdown(file) ? Math.min(attributes.size(), CourseLimits.MARKDOWN_BYTES) : 0;
        }
    }

    private boolean isTooLarge() {
        return entries > CourseLimits.FILES || markdownBytes > CourseLimits.COURSE_MARKDOWN_BYTES;
    }

    private void refuse(String folder, String message) {
        whole = false;
        problems.in(folder.isEmpty() ? "." : folder).error(1, message);
    }
}
