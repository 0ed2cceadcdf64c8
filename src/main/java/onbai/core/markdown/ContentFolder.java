package onbai.core.markdown;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.core.course.Draft;
import onbai.core.course.ItemRules;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Fingerprints;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Problems;

/**
 * What an author points at: one course, or a folder whose subfolders each hold a {@code course.md}. It remembers what
 * it has read, so that reading again parses only the lessons that a change touches.
 */
public final class ContentFolder {
    private record Member(CourseReader reader, Problems problems) {}

    private record Place(Path folder, String prefix) {}

    private final Path root;
    private final ItemRules rules;
    private final Map<Place, CourseReader> readers = new HashMap<>();
    private final Fingerprints fingerprints;
    private final InstantSource clock;

    /** For files that Onbai wrote itself: an author's may have dates, which need a clock. */
    public ContentFolder(Path dir, ItemRules rules) {
        this(dir, rules, InstantSource.fixed(Instant.EPOCH));
    }

    /** The clock tells which dated pages are drafts, and which files have long been the same and need no opening. */
    public ContentFolder(Path dir, ItemRules rules, InstantSource clock) {
        this.clock = clock;
        this.fingerprints = new Fingerprints(clock);
        this.root = dir.toAbsolutePath().normalize();
        this.rules = rules;
    }

    public static List<Draft> read(Path dir, ItemRules rules) {
        return new ContentFolder(dir, rules).read();
    }

    /** Within {@code room} bytes of memory. Empty, with nothing read, if the folder holds several courses. */
    public synchronized Optional<Draft> readOne(long room) {
        return Optional.of(courses())
                .filter(courses -> courses.size() == 1)
                .map(courses -> courses.get(0).reader().read(courses.get(0).problems(), room));
    }

    /** Returns at least one draft. Whatever is wrong with the files, a missing folder included, is in its problems. */
    public synchronized List<Draft> read() {
        return courses().stream()
                .map(course -> course.reader().read(course.problems(), Long.MAX_VALUE))
                .toList();
    }

    /** Writes an id into each item that has none, except in lessons with errors. Returns how many it wrote. */
    public synchronized int stampIds() throws IOException {
        int stamped = 0;
        for (Member course : courses()) {
            stamped += course.reader().stampIds(course.problems());
        }
        return stamped;
    }

    private List<Member> courses() {
        List<Path> entries = Files.exists(root.resolve(CourseFiles.COURSE)) ? List.of() : entries(root);
        List<Path> folders = entries.stream()
                .filter(folder -> Files.exists(folder.resolve(CourseFiles.COURSE)))
                .toList();
        if (folders.isEmpty()) {
            return List.of(member(root, ""));
        }
        List<Member> courses = new ArrayList<>();
        Map<String, String> folderBySlug = new HashMap<>();
        for (Path folder : folders) {
            String name = Names.of(folder);
            Member course = member(folder, name + "/");
            String twin = folderBySlug.putIfAbsent(Names.slug(name), name);
            if (twin != null) {
                course.problems()
                        .in(CourseFiles.COURSE)
                        .error(1, "This course has the same address as the one in " + twin + ". Rename one folder.");
            }
            courses.add(course);
        }
        entries.stream()
                .filter(entry -> !folders.contains(entry))
                .forEach(entry -> warnIfLeftOut(entry, courses.get(0).problems()));
        return courses;
    }

    private Member member(Path folder, String prefix) {
        return new Member(
                readers.computeIfAbsent(
                        new Place(folder, prefix), unused -> new CourseReader(folder, rules, fingerprints, clock)),
                new Problems(prefix));
    }

    private void warnIfLeftOut(Path entry, Problems problems) {
        String name = Names.of(entry);
        boolean hasLessons = Files.isDirectory(entry)
                ? !name.equals(CourseFiles.EXERCISES)
                        && !new CourseFiles(entry, fingerprints, new Problems(""))
                                .pages()
                                .isEmpty()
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
