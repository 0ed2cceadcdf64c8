package onbai.core.markdown.dialect;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import onbai.core.markdown.source.Book;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Pictures;
import onbai.core.markdown.source.Problems;

/** What one other tool means by its folders and its Markdown. List a new one in {@code KnownDialects}. */
public interface Dialect {

    /** As {@code dialect:} in course.md takes it. */
    String name();

    /** Notes what the tool's own files say of the course. False, with nothing noted, if the folder is not the tool's. */
    default boolean describe(ToolFiles folder) {
        return false;
    }

    /** The hidden folders whose own files {@link #describe} may read, wherever they stand. */
    default List<String> hiddenFolders() {
        return List.of();
    }

    /** The files other than Markdown that are lessons. {@code about} is the front matter of course.md. */
    default Set<String> otherLessons(Book book, FrontMatter about, CourseFiles files, Problems problems) {
        return Set.of();
    }

    /** One of {@link #otherLessons} as Markdown; none if the file is not of this dialect's kind. */
    default Optional<List<Line>> open(String file, CourseFiles files, Pictures pictures, Problems.Report report) {
        return Optional.empty();
    }

    /** Orders the lessons, or holds some back, by their front matter. */
    default void arrange(Arrangement lessons) {}

    /**
     * Rewrites one file, before its includes are put in. It is asked in every course, so what could mean something
     * else must wait for {@link Translation#isIn} or for a sure sign. Returns the same list if there is nothing to do.
     */
    default List<Line> translate(List<Line> lines, Translation page) {
        return lines;
    }

    /** Rewrites a lesson whose includes are in. */
    default List<Line> translateWhole(List<Line> lines) {
        return lines;
    }
}
