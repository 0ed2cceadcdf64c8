package onbai.core.markdown.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A page's file, with its front matter read.
 *
 * @param file its path inside the course
 * @param hash empty for a file that is absent, which reads as empty
 * @param problems what is wrong with its encoding, length and front matter
 */
public record Source(String file, String hash, FrontMatter front, LanguageSigns language, Problems problems) {
    /** {@code lines} are the whole file's, as Markdown. */
    public static Source of(String file, String hash, List<Line> lines, Set<String> keys, Problems problems) {
        var front = new FrontMatter(lines.stream().map(Line::text).toList(), keys, problems.in(file));
        return new Source(file, hash, front, LanguageSigns.in(after(front, lines)), problems);
    }

    /** Of a Markdown file, with none yet marked as literal. */
    public static List<Line> lines(String file, String hash, CourseFiles files, Problems.Report report) {
        List<Line> lines = new ArrayList<>();
        (hash.isEmpty() ? "" : files.text(file, report))
                .lines()
                .limit(CourseLimits.MARKDOWN_LINES + 1)
                .forEach(text -> lines.add(new Line(text, lines.size() + 1, false)));
        if (lines.size() > CourseLimits.MARKDOWN_LINES) {
            report.error(
                    CourseLimits.MARKDOWN_LINES + 1,
                    "A file may hold " + CourseLimits.MARKDOWN_LINES + " lines. Split it.");
            return List.of();
        }
        return lines;
    }

    /** The caller reads the file again, since the lines of a whole course take several times the size of its files. */
    public List<Line> body(List<Line> lines) {
        return after(front, lines);
    }

    /** About how many bytes it takes. */
    public long footprint() {
        return front.footprint() + problems.footprint();
    }

    /** An editor may have shortened the file since its front matter was read. */
    private static List<Line> after(FrontMatter front, List<Line> lines) {
        return Line.rescan(lines.subList(Math.min(front.length(), lines.size()), lines.size()));
    }
}
