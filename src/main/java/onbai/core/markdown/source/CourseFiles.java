package onbai.core.markdown.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import onbai.core.merge.Lines;

/**
 * The files that belong to a course. Everything is read through this index, which holds no dotfile, no symbolic link
 * and nothing outside the folder. Only other tools' {@link #settings} may lie in a hidden folder.
 */
public final class CourseFiles {
    public static final String COURSE = "course.md";
    public static final String MODULE = "module.md";
    public static final String EXERCISES = "exercises";

    private static final Pattern NOT_A_LESSON = Pattern.compile("(?i)(course|module|licen[cs]e([-_.](mit|apache|cc|code"
            + "|docs|content).*)?|copying|copyright|contributing|contributors|code[-_]of[-_]conduct|_(?!index\\.).*)"
            + "\\.(mdx?|markdown|ipynb)");

    private record ListedFile(Path path, BasicFileAttributes attributes) {}

    private final Path root;
    private final Problems problems;
    private final Fingerprints fingerprints;
    private final Map<String, ListedFile> files = new LinkedHashMap<>();
    private final Map<String, Path> used = new ConcurrentHashMap<>();
    private final CaptionFiles captions = new CaptionFiles();
    private final ListMultimap<String, String> byLowerName = ArrayListMultimap.create();
    private final Map<Class<?>, Object> summaries = new ConcurrentHashMap<>();
    private long markdownBytes;
    private int entries;
    private boolean whole = true;

    public CourseFiles(Path root, Fingerprints fingerprints, Problems problems) {
        this.root = root;
        this.problems = problems;
        this.fingerprints = fingerprints;
        index(root, "", 0);
        if (isTooLarge()) {
            files.clear();
            byLowerName.clear();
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
        return Names.isPage(file) && !NOT_A_LESSON.matcher(Names.last(file)).matches();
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

    public Set<String> all() {
        return Collections.unmodifiableSet(files.keySet());
    }

    /** Those that could be lessons, in the order of their names. */
    public List<String> pages() {
        return files.keySet().stream().filter(CourseFiles::isLesson).toList();
    }

    /** Of the files whose path ends so, in any case: the one in the folder {@code near}, or else nearest the top. */
    public Optional<String> named(String ending, String near) {
        String wanted = "/" + Names.resolveBelow("", ending).toLowerCase(Locale.ROOT);
        return Optional.of(Names.resolve(near, ending))
                .filter(this::has)
                .or(() -> byLowerName.get(Names.last(wanted)).stream()
                        .filter(file -> ("/" + file.toLowerCase(Locale.ROOT)).endsWith(wanted))
                        .min(Comparator.comparing(CharMatcher.is('/')::countIn)));
    }

    /** The entries of a folder that may be hidden, by name. */
    public List<String> hidden(String folder) {
        try {
            List<Path> entries = reach(folder).filter(Files::isDirectory).isPresent()
                    ? visibleEntries(root.resolve(folder))
                    : List.of();
            return entries.stream()
                    .map(entry -> Names.join(folder, Names.of(entry)))
                    .toList();
        } catch (IOException e) {
            unreadable(problems.in(folder));
            return List.of();
        }
    }

    /** The text of another tool's file, which may lie in a hidden folder; empty if it is absent. */
    public String settings(String file, Problems.Report report) {
        if (has(file)) {
            return hash(file, CourseLimits.MARKDOWN_BYTES).isPresent() ? text(file, report) : "";
        }
        Optional<Path> path = reach(file).filter(Files::isRegularFile);
        if (path.isPresent() && path.get().toFile().length() > CourseLimits.MARKDOWN_BYTES) {
            report.warning(1, "These settings are larger than 1 MB, and are not read.");
            return "";
        }
        path.ifPresent(found -> used.put(file, found));
        return path.map(found -> text(found, report)).orElse("");
    }

    /** A file's text, or nothing. What is wrong with it is left for its own reading to report. */
    public String peek(String file) {
        ListedFile entry = files.get(file);
        if (entry == null || entry.attributes().size() > CourseLimits.MARKDOWN_BYTES) {
            return "";
        }
        used.put(file, entry.path());
        return text(entry.path(), problems.another().in(file));
    }

    /** What many pages ask of all the files, worked out once in a reading. */
    public <T> T once(Class<T> kind, Supplier<T> summary) {
        return kind.cast(summaries.computeIfAbsent(kind, unused -> summary.get()));
    }

    /** A hidden path inside the course, if it passes through no symbolic link. */
    public Optional<Path> reach(String hidden) {
        Path path = root;
        try {
            for (String step : Splitter.on('/').split(hidden)) {
                path = path.resolve(step);
                if (step.equals("..") || Files.isSymbolicLink(path)) {
                    return Optional.empty();
                }
            }
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
        return Optional.of(path).filter(unused -> ("/" + hidden).contains("/."));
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

    /** Of a file that is read as a page. */
    public Optional<String> hashOfPage(String file) {
        return hash(file, Names.isNotebook(file) ? CourseLimits.NOTEBOOK_BYTES : CourseLimits.MARKDOWN_BYTES);
    }

    /** The composed text of a file that has a {@link #hash}, without BOM; empty once reported as unreadable. */
    public String text(String file, Problems.Report report) {
        return text(path(file), report);
    }

    private static String text(Path file, Problems.Report report) {
        try {
            byte[] bytes = Files.readAllBytes(file);
            Optional<String> decoded = decode(bytes);
            if (decoded.isPresent()) {
                return Normalizer.normalize(decoded.get(), Normalizer.Form.NFC);
            }
            String text = new String(bytes, UTF_8);
            int nul = text.indexOf('\0');
            int line = 1 + CharMatcher.is('\n').countIn(text.substring(0, nul >= 0 ? nul : text.indexOf('\uFFFD')));
            report.error(line, "This file is not UTF-8 text. Save it with the encoding UTF-8.");
        } catch (IOException e) {
            unreadable(report);
        }
        return "";
    }

    /** Without BOM. Empty unless the bytes are text in UTF-8. */
    static Optional<String> decode(byte[] bytes) {
        return Lines.decode(bytes).map(CharMatcher.is('\uFEFF')::trimLeadingFrom);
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
            byLowerName.put(Names.last(file).toLowerCase(Locale.ROOT), file);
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
