package onbai.markdown;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import onbai.course.Draft;
import onbai.course.ItemRules;

/** Reads what an author points at: one course, or a folder whose subfolders each hold a {@code course.md}. */
public final class ContentFolder {
    private final Path root;
    private final ItemRules rules;

    public ContentFolder(Path dir, ItemRules rules) {
        this.root = dir.toAbsolutePath().normalize();
        this.rules = rules;
    }

    public static List<Draft> read(Path dir, ItemRules rules) {
        return new ContentFolder(dir, rules).read();
    }

    /** Returns at least one draft. Whatever is wrong with the files, a missing folder included, is in its problems. */
    public synchronized List<Draft> read() {
        List<Path> entries = Files.exists(root.resolve(CourseFiles.COURSE)) ? List.of() : entries(root);
        List<Path> courses = entries.stream()
                .filter(folder -> Files.exists(folder.resolve(CourseFiles.COURSE)))
                .toList();
        if (courses.isEmpty()) {
            return List.of(new CourseReader(root, new Problems(""), rules).read());
        }
        List<Draft> drafts = new ArrayList<>();
        Map<String, String> folderBySlug = new HashMap<>();
        for (Path course : courses) {
            String name = Names.of(course);
            Problems problems = new Problems(name + "/");
            String twin = folderBySlug.putIfAbsent(Names.slug(name), name);
            if (twin != null) {
                problems.in(CourseFiles.COURSE)
                        .error(1, "This course has the same address as the one in " + twin + ". Rename one folder.");
            }
            if (drafts.isEmpty()) {
                entries.stream()
                        .filter(entry -> !courses.contains(entry))
                        .forEach(entry -> warnIfLeftOut(entry, problems));
            }
            drafts.add(new CourseReader(course, problems, rules).read());
        }
        return List.copyOf(drafts);
    }

    private static void warnIfLeftOut(Path entry, Problems problems) {
        String name = Names.of(entry);
        boolean hasLessons = Files.isDirectory(entry)
                ? !name.equals(CourseFiles.EXERCISES)
                        && !new CourseFiles(entry, new Problems("")).lessons().isEmpty()
                : CourseFiles.isLesson(name) && !Names.isIndex(name);
        if (hasLessons) {
            problems.besideCourse(name)
                    .warning(
                            1,
                            "This is left out, as it belongs to no course. Each course here is a folder with a course.md.");
        }
    }

    private static List<Path> entries(Path root) {
        try {
            return CourseFiles.visibleEntries(root);
        } catch (IOException e) {
            return List.of(); // Reading it as one course reports the cause.
        }
    }
}
