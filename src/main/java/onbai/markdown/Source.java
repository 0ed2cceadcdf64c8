package onbai.markdown;

import java.util.List;
import java.util.Set;

/**
 * A Markdown file, split into its front matter and the rest.
 *
 * @param file its path inside the course
 */
record Source(String file, FrontMatter front, List<Line> body, Problems.Report report) {

    /** A file that is absent reads as empty. */
    static Source read(String file, Set<String> keys, CourseFiles files, Problems problems) {
        Problems.Report report = problems.in(file);
        List<String> lines = files.text(file).lines().toList();
        if (lines.size() > Limits.MARKDOWN_LINES) {
            report.error(Limits.MARKDOWN_LINES + 1, "A file may hold " + Limits.MARKDOWN_LINES + " lines. Split it.");
            lines = List.of();
        }
        FrontMatter front = new FrontMatter(lines, keys, report);
        return new Source(
                file, front, Line.scan(lines.subList(front.length(), lines.size()), front.length() + 1), report);
    }
}
