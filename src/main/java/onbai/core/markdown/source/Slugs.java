package onbai.core.markdown.source;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives each lesson an address of its own. */
public final class Slugs {
    private Slugs() {}

    /** Slugs by file. Those that would collide take in their folders, innermost first, and at last a number. */
    public static Map<String, String> assign(List<Source> lessons, Book book, String courseFolder, Problems problems) {
        Map<String, String> slugs = new LinkedHashMap<>();
        Map<String, String> folders = new HashMap<>();
        for (Source lesson : lessons) {
            String path = namesake(book.inside(lesson.file()));
            String name = lesson.front()
                    .slug()
                    .map(slug -> Names.last(CharMatcher.is('/').trimFrom(slug)))
                    .filter(slug -> !slug.isEmpty())
                    .orElse(path.isEmpty() ? courseFolder : Names.stem(Names.last(path)));
            slugs.put(lesson.file(), Names.slug(name));
            folders.put(lesson.file(), Names.parent(path));
        }
        for (int depth = 0;
                depth < CourseLimits.FOLDER_DEPTH && !collisions(slugs).isEmpty();
                depth++) {
            collisions(slugs).forEach(files -> prefixWithFolders(files, slugs, folders));
        }
        numberTheRest(lessons, slugs, problems);
        return slugs;
    }

    /** The path that a lesson is named after: its own, or for an index its folder's. */
    public static String namesake(String file) {
        return Names.isIndex(file) ? Names.parent(file) : file;
    }

    private static List<List<String>> collisions(Map<String, String> slugs) {
        Map<String, List<String>> filesBySlug = new HashMap<>();
        slugs.forEach((file, slug) ->
                filesBySlug.computeIfAbsent(slug, unused -> new ArrayList<>()).add(file));
        return filesBySlug.values().stream().filter(files -> files.size() > 1).toList();
    }

    private static void prefixWithFolders(List<String> files, Map<String, String> slugs, Map<String, String> folders) {
        if (files.stream().map(folders::get).distinct().count() == 1) {
            return;
        }
        for (String file : files) {
            String folder = folders.getOrDefault(file, "");
            if (!folder.isEmpty()) {
                slugs.put(file, Names.slug(Names.stem(Names.last(folder))) + "-" + slugs.get(file));
                folders.put(file, Names.parent(folder));
            }
        }
    }

    private static void numberTheRest(List<Source> lessons, Map<String, String> slugs, Problems problems) {
        UniqueNames names = new UniqueNames(2);
        slugs.values().forEach(names::reserve);
        Map<String, String> owners = new HashMap<>();
        for (Source lesson : lessons) {
            String wanted = slugs.getOrDefault(lesson.file(), "");
            String owner = owners.putIfAbsent(wanted, lesson.file());
            if (owner != null) {
                String slug = names.take(wanted);
                slugs.put(lesson.file(), slug);
                problems.in(lesson.file())
                        .warning(
                                1,
                                "%s has the slug \"%s\" too, so this lesson gets \"%s\". Set `slug` to choose one."
                                        .formatted(owner, wanted, slug));
            }
        }
    }
}
