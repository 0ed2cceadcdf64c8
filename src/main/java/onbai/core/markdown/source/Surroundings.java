package onbai.core.markdown.source;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that a page can learn of the course around it. Pages ask through {@link Lookups}.
 *
 * @param course its slug
 * @param slugs by lesson file
 * @param guarded the files of lessons that not everyone may read
 */
public record Surroundings(
        String course,
        String lang,
        Book book,
        Map<String, String> slugs,
        Set<String> guarded,
        CourseFiles files,
        ExerciseFolders exercises) {
    private static final List<String> PAGE_ENDINGS =
            List.of("", ".md", ".mdx", "/README.md", "/readme.md", "/index.md", "/index.mdx", "/_index.md", ".ipynb");

    /** A page of the site, by its file. */
    public record Target(String file, String address) {}

    /** A file to publish with the course. */
    public record Asset(String file, String hash, String address) {}

    /** Of the lesson in this file, or else of the course. */
    public String address(String file) {
        String slug = slugs.get(file);
        return "/courses/" + Names.encode(course) + (slug == null ? "" : "/" + Names.encode(slug));
    }

    /** Other site generators link to a page by its folder, without an extension, or as HTML. */
    public Optional<Target> page(String path) {
        boolean isBuilt = path.endsWith(".html") && !files.has(path);
        String stem = isBuilt ? path.replaceFirst("((^|/)index)?\\.html$", "") : path;
        return PAGE_ENDINGS.stream()
                .map(ending -> CharMatcher.is('/').trimLeadingFrom(stem + ending))
                .filter(file -> slugs.containsKey(file) || file.equals(CourseFiles.COURSE) || book.isContents(file))
                .findFirst()
                .map(file -> new Target(file, address(file)));
    }

    public Optional<Target> pageWithSlug(String slug) {
        return slugs.entrySet().stream()
                .filter(lesson -> lesson.getValue().equals(slug))
                .findFirst()
                .map(lesson -> new Target(lesson.getKey(), address(lesson.getKey())));
    }

    public String fileAddress(String hash, String name) {
        return "/files/" + Names.encode(course) + "/" + hash + "/" + Names.encode(name);
    }

    /** Markdown is never one, nor is a lesson: they hold keys. */
    public Optional<Asset> asset(String file) {
        if (Names.isMarkdown(file) || slugs.containsKey(file)) {
            return Optional.empty();
        }
        return files.hash(file, CourseLimits.LINKED_FILE_BYTES)
                .map(hash -> new Asset(file, hash, fileAddress(hash, Names.last(file))));
    }
}
