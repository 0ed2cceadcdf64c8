package onbai.core.markdown.source;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the files of mdBook, MkDocs or GitBook say of a course. A plain folder says nothing.
 *
 * @param folder where its pages are; empty for the course's own
 * @param facts {@code title}, {@code author} and {@code lang}, as far as they are given
 * @param contentsFile the file that lists the pages, or empty
 * @param chapters by file, in the order listed
 */
public record Book(
        String folder,
        Map<String, String> facts,
        boolean isMkDocs,
        String contentsFile,
        Map<String, Chapter> chapters) {

    /** A page of the book, which {@code contentsFile} lists at {@code line}. */
    public record Chapter(String file, String title, List<String> modules, int line) {}

    boolean isContents(String file) {
        return !file.isEmpty() && file.equals(contentsFile);
    }

    public Optional<String> fact(String key) {
        return Optional.ofNullable(facts.get(key));
    }

    public Optional<String> title(String file) {
        return Optional.ofNullable(chapters.get(file)).map(Chapter::title).filter(title -> !title.isEmpty());
    }

    /** The path of a page from the folder of pages. */
    public String inside(String file) {
        return folder.isEmpty() ? file : file.substring(folder.length() + 1);
    }

    /** The files of the lessons, in reading order. MkDocs publishes pages that are not listed; mdBook does not. */
    public List<String> lessons(CourseFiles files, Problems problems) {
        Set<String> found = files.lessons().stream()
                .filter(file -> (folder.isEmpty() || file.startsWith(folder + "/")) && !isContents(file))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<String> lessons = new ArrayList<>();
        for (Chapter chapter : chapters.values()) {
            if (found.remove(chapter.file())) {
                lessons.add(chapter.file());
            } else if (!files.has(chapter.file())) {
                problems.in(contentsFile)
                        .warning(
                                chapter.line(), chapter.file() + " does not exist. Correct the path, or add the file.");
            }
        }
        for (String file : found) {
            if (chapters.isEmpty() || isMkDocs) {
                lessons.add(file);
            } else if (Slugs.namesake(inside(file)).isEmpty()) {
                lessons.add(0, file);
            } else {
                problems.in(file)
                        .warning(1, "This is left out, as " + contentsFile + " does not list it. Add it there.");
            }
        }
        return lessons;
    }
}
