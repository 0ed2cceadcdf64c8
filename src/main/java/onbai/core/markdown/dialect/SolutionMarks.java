package onbai.core.markdown.dialect;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Problems;

/** Takes what is not for students out of one notebook's cells, in their order, whether it is saved as JSON or as MyST. */
public final class SolutionMarks {
    /** A cell with one of these tags is left out whole. */
    public static final List<String> TAGS =
            List.of("solution", "solutions", "answer", "instructor", "instructor-only", "teacher");

    /** As nbgrader and Otter mark them, in code, in text, or in a raw cell before others. */
    private static final Pattern SECRET_MARK =
            Pattern.compile("(?i)\\s*+[#=/%<!*;\"'-]++\\s*+(BEGIN|END) (?:SOLUTION|HIDDEN TESTS|TESTS|MARK SCHEME)\\b");

    private static final Pattern SECRET_LINE = Pattern.compile("# ?SOLUTION(?: NO PROMPT)?\\s*+$");
    private static final Pattern SECRET_CELL =
            Pattern.compile("(?i)#++ ?(?:(?:hidden test|solution)\\b ?#*+\\s*+$|to_remove\\b)");

    private boolean inSecret;

    public List<Line> shown(List<Line> source, boolean isCode) {
        List<Line> kept = new ArrayList<>();
        for (Line line : source) {
            Matcher mark = SECRET_MARK.matcher(line.text());
            if (mark.lookingAt()) {
                inSecret = mark.group(1).equalsIgnoreCase("begin");
            } else if (!inSecret && !(isCode && SECRET_LINE.matcher(line.text()).find())) {
                kept.add(line);
            }
        }
        boolean isSolution = isCode
                && !source.isEmpty()
                && SECRET_CELL.matcher(source.get(0).text()).lookingAt();
        return isSolution ? List.of() : kept;
    }

    public static void warn(Line cell, Problems.Report report) {
        report.warning(
                cell.number(),
                "This cell's solution or hidden tests are left out, with its output. Remove the marks to show them.");
    }
}
