package onbai.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import com.google.common.collect.Comparators;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * The files that belong to a course. Everything is read through this index, which holds no dotfile, no symbolic link
 * and nothing outside the folder.
 */
final class CourseFiles {
    static final String COURSE = "course.md";
    static final String MODULE = "module.md";
    static final String EXERCISES = "exercises";

    private static final Pattern NOT_A_LESSON = Pattern.compile("(?i)(course|module|licen[cs]e([-_.](mit|apache|cc|code"
            + "|docs|content).*)?|copying|copyright|contributing|contributors|code[-_]of[-_]conduct)\\.(md|markdown)");

    private final Problems problems;
    private final Map<String, Path> paths = new LinkedHashMap<>();
    private final Map<String, String> hashes = new ConcurrentHashMap<>();
    private final Map<String, Path> linked = new ConcurrentHashMap<>();
    private long markdownBytes;
    private int entries;
    private boolean whole = true;

    CourseFiles(Path root, Problems problems) {
        this.problems = problems;
        index(root, "", 0);
        if (isTooLarge()) {
            paths.clear();
            refuse(
                    "",
                    "A course may hold %d files and %d MB of Markdown. Name the course's own folder, or split it."
                            .formatted(Limits.FILES, Limits.COURSE_MARKDOWN_BYTES / Limits.MEGABYTE));
        }
    }

    /** In reading order: the folder's own page first. */
    static List<Path> visibleEntries(Path folder) throws IOException {
        Map<String, Path> byName = new HashMap<>();
        MoreFiles.listFiles(folder).forEach(entry -> byName.put(Names.of(entry), entry));
        return byName.entrySet().stream()
                .filter(entry ->
                        !entry.getKey().startsWith(".") && !entry.getKey().equals("node_modules"))
                .sorted(Map.Entry.comparingByKey(Comparator.comparing((String name) -> !Names.isIndex(name))
                        .thenComparing(Names.NATURAL_ORDER)))
                .map(Map.Entry::getValue)
                .toList();
    }

    static boolean isLesson(String file) {
        return Names.isMarkdown(file) && !NOT_A_LESSON.matcher(Names.last(file)).matches();
    }

    /** Whether every folder could be listed. */
    boolean isWhole() {
        return whole;
    }

    boolean has(String file) {
        return paths.containsKey(file);
    }

    List<String> lessons() {
        return paths.keySet().stream().filter(CourseFiles::isLesson).toList();
    }

    /** The composed text of a Markdown file, without BOM; empty if it is absent or has been reported as unreadable. */
    String text(String file) {
        byte[] bytes = bytes(file, Limits.MARKDOWN_BYTES).orElse(new byte[0]);
        String text = new String(bytes, UTF_8);
        int nul = text.indexOf('\0');
        if (nul >= 0 || !Utf8.isWellFormed(bytes)) {
            int line = 1 + CharMatcher.is('\n').countIn(text.substring(0, nul >= 0 ? nul : text.indexOf('\uFFFD')));
            problems.in(file).error(line, "This file is not UTF-8 text. Save it with the encoding UTF-8.");
            return "";
        }
        return Normalizer.normalize(CharMatcher.is('\uFEFF').trimLeadingFrom(text), Normalizer.Form.NFC);
    }

    /** Makes a file part of what is published, and gives its SHA-256. Markdown never is: it holds keys. */
    Optional<String> link(String file) {
        Path path = paths.get(file);
        if (path == null || Names.isMarkdown(file)) {
            return Optional.empty();
        }
        if (!hashes.containsKey(file)) {
            bytes(file, Limits.LINKED_FILE_BYTES);
        }
        Optional<String> hash = Optional.ofNullable(hashes.get(file));
        hash.ifPresent(sha -> linked.merge(sha, path, Comparators::min));
        return hash;
    }

    Map<String, Path> linked() {
        return Map.copyOf(linked);
    }

    String digest(String ofExercises) {
        return Hashing.sha256()
                .hashString(new TreeMap<>(hashes) + ofExercises, UTF_8)
                .toString();
    }

    private Optional<byte[]> bytes(String file, int limit) {
        Path path = paths.get(file);
        if (path == null) {
            return Optional.empty();
        }
        try {
            if (Files.size(path) <= limit) {
                byte[] bytes = Files.readAllBytes(path);
                hashes.put(file, Hashing.sha256().hashBytes(bytes).toString());
                return Optional.of(bytes);
            }
            problems.in(file)
                    .error(1, "This file is larger than " + limit / Limits.MEGABYTE + " MB. Split or shrink it.");
        } catch (IOException e) {
            problems.in(file).error(1, "This file cannot be read. Check its permissions.");
        }
        return Optional.empty();
    }

    private void index(Path folder, String path, int depth) {
        if (depth > Limits.FOLDER_DEPTH) {
            refuse(path, "Folders may be nested " + Limits.FOLDER_DEPTH + " deep. Move this one up.");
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

    private void add(Path entry, String file, int depth) {
        if (Files.isSymbolicLink(entry)) {
            if (Names.isMarkdown(file) || Files.isDirectory(entry)) {
                problems.in(file).warning(1, "Symbolic links are not followed. Put a copy here instead.");
            }
        } else if (Files.isDirectory(entry)) {
            // An exercise's folder holds its solutions and hidden tests.
            if (!Names.parent(file).equals(EXERCISES)) {
                index(entry, file, depth + 1);
            }
        } else if (Files.isRegularFile(entry)) {
            paths.put(file, entry);
            markdownBytes += Names.isMarkdown(file) ? Math.min(entry.toFile().length(), Limits.MARKDOWN_BYTES) : 0;
        }
    }

    private boolean isTooLarge() {
        return entries > Limits.FILES || markdownBytes > Limits.COURSE_MARKDOWN_BYTES;
    }

    private void refuse(String folder, String message) {
        whole = false;
        problems.in(folder.isEmpty() ? "." : folder).error(1, message);
    }
}
