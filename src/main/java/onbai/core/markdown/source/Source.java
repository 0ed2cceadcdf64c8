package onbai.core.markdown.source;

import java.util.List;
import java.util.Set;

/**
 * A Markdown file, split into its front matter and the rest.
 *
 * @param file its path inside the course
 * @param hash empty for a file that is absent, which reads as empty
 * @param vietnamese above zero if its prose looks Vietnamese; those of several files add up
 * @param problems what is wrong with its encoding, length and front matter
 */
public record Source(String file, String hash, FrontMatter front, List<Line> body, long vietnamese, Problems problems) {

    public static Source read(String file, String hash, Set<String> keys, CourseFiles files, Problems problems) {
        Problems.Report report = problems.in(file);
        List<String> lines =
                hash.isEmpty() ? List.of() : files.text(file, report).lines().toList();
        if (lines.size() > CourseLimits.MARKDOWN_LINES) {
            report.error(
                    CourseLimits.MARKDOWN_LINES + 1,
                    "A file may hold " + CourseLimits.MARKDOWN_LINES + " lines. Split it.");
            lines = List.of();
        }
        FrontMatter front = new FrontMatter(lines, keys, report);
        List<Line> body = Line.scan(lines.subList(front.length(), lines.size()), front.length() + 1);
        return new Source(file, hash, front, body, vietnamese(body), problems);
    }

    /** About one character in eight of Vietnamese prose is such a letter; a few quoted words stay far below one in 40. */
    private static long vietnamese(List<Line> body) {
        long score = 0;
        for (Line line : body) {
            for (int i = 0; !line.literal() && i < line.text().length(); i++) {
                char letter = line.text().charAt(i);
                score += (letter >= 'Ạ' && letter <= 'ỹ') || letter == 'ơ' || letter == 'ư' ? 39 : -1;
            }
        }
        return score;
    }
}
