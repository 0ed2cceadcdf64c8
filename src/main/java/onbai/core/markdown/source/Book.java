package onbai.core.markdown.source;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What another tool's files say of a course. A plain folder says nothing.
 *
 * @param dialect the tool's name, or empty
 * @param folder where its pages are; empty for the course's own
 * @param facts {@code title}, {@code author} and {@code lang}, as far as they are given; {@code static}, the folders of
 *     files that are served from the top; {@code base}, the path that the tool's site has
 * @param keepsUnlisted whether the pages that are not listed follow the others
 * @param contentsFile the file that lists the pages, or empty
 * @param chapters by file, in the order listed
 * @param ignored {@link Glob}s of what is no lesson, from the folder of pages
 */
public record Book(
        String dialect,
        String folder,
        Map<String, String> facts,
        boolean keepsUnlisted,
        String contentsFile,
        Map<String, Chapter> chapters,
        List<String> ignored) {
    /** Sphinx lists such pages among those in Markdown. */
    public static final String RST = ".rst";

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

    /** Whether the tool makes a page of the file. */
    public boolean covers(String file) {
        return (folder.isEmpty() || file.startsWith(folder + "/"))
                && !isContents(file)
                && ignored.stream().noneMatch(glob -> Glob.covers(glob, inside(file)));
    }

    /** The files of the lessons, in reading order. {@code others} are those that are not Markdown. */
    public List<String> lessons(CourseFiles files, Set<String> others, Problems problems) {
        Set<String> found = files.pages().stream()
                .filter(file -> covers(file) && (Names.isMarkdown(file) || others.contains(file)))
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
            if (chapters.isEmpty() || keepsUnlisted) {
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
