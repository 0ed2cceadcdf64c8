package onbai.core.markdown.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the folders that items name with {@code exercise=NAME}. They hold solutions, so no link reaches them. */
public final class ExerciseFolders {
    /** Compiled files that an author's own runs left behind are passed over. */
    private static final Pattern NEEDED =
            Pattern.compile("(?!.*\\.(pyc|class)$)((starter|solution|tests|hidden|files)/.*|.*\\.sql)");

    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]*");

    /**
     * The folder of one exercise.
     *
     * @param path from the course's folder
     * @param texts by path inside the exercise, without BOM and with LF line ends
     * @param fault why there are no texts
     */
    public record Exercise(
            String path,
            Map<String, String> texts,
            @Nullable String fault) {}

    private final Path course;
    private final List<String> parents = new ArrayList<>(List.of("exercises", "../exercises"));
    private final Map<String, Exercise> read = new ConcurrentHashMap<>();

    private final Map<String, Path> used = new ConcurrentHashMap<>();

    public ExerciseFolders(Path course) {
        this.course = course;
        if (Files.exists(course.resolve(CourseFiles.COURSE))) {
            parents.add("../../exercises"); // The course may be one of a content folder.
        }
    }

    public Exercise named(String name) {
        return read.computeIfAbsent(name, this::find);
    }

    /** The files of those that were asked for, by the path that they would have inside the course. */
    public Map<String, Path> used() {
        return used;
    }

    private Exercise find(String name) {
        if (!NAME.matcher(name).matches()) {
            return new Exercise(name, Map.of(), "`exercise=` takes a folder's name: letters, digits, `-` and `_`.");
        }
        for (String parent : parents) {
            String path = parent + "/" + name;
            Path folder = course.resolve(path).normalize();
            if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && !Files.isSymbolicLink(course.resolve(parent))) {
                return read(folder, path);
            }
        }
        return new Exercise(
                name,
                Map.of(),
                "There is no folder exercises/%s in the course or beside the content folder. Add it, or correct the name."
                        .formatted(name));
    }

    private Exercise read(Path folder, String path) {
        try {
            Map<String, Path> files = new TreeMap<>();
            collect(folder, "", files);
            long bytes = files.values().stream()
                    .mapToLong(file -> file.toFile().length())
                    .sum();
            if (files.size() > CourseLimits.EXERCISE_FILES || bytes > CourseLimits.EXERCISE_BYTES) {
                return new Exercise(
                        path,
                        Map.of(),
                        "An exercise may hold %d files and %d MB. Remove some from %s."
                                .formatted(
                                        CourseLimits.EXERCISE_FILES,
                                        CourseLimits.EXERCISE_BYTES / CourseLimits.MEGABYTE,
                                        path));
            }
            Map<String, String> texts = texts(files);
            Optional<String> unread = files.keySet().stream()
                    .filter(file -> !texts.containsKey(file)
                            && NEEDED.matcher(file).matches()
                            && !texts.containsKey("cases.txt"))
                    .findFirst();
            if (unread.isPresent()) {
                return new Exercise(
                        path,
                        Map.of(),
                        "%s/%s is not text in UTF-8, and an exercise holds nothing else. Save it so, or remove it."
                                .formatted(path, unread.get()));
            }
            files.keySet().retainAll(texts.keySet());
            files.forEach(
                    (file, place) -> used.put(CourseFiles.EXERCISES + "/" + Names.last(path) + "/" + file, place));
            return new Exercise(path, texts, null);
        } catch (IOException e) {
            return new Exercise(path, Map.of(), path + " cannot be read. Check its permissions.");
        }
    }

    private static void collect(Path folder, String path, Map<String, Path> files) throws IOException {
        for (Path entry : CourseFiles.visibleEntries(folder)) {
            String file = Names.join(path, Names.of(entry));
            if (files.size() > CourseLimits.EXERCISE_FILES) {
                return;
            } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                collect(entry, file, files);
            } else if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                files.put(file, entry);
            }
        }
    }

    private static Map<String, String> texts(Map<String, Path> files) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            CourseFiles.decode(Files.readAllBytes(file.getValue()))
                    .ifPresent(text -> texts.put(file.getKey(), text.replace("\r\n", "\n")));
        }
        return Collections.unmodifiableMap(texts);
    }
}
