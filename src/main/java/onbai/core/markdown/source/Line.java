package onbai.core.markdown.source;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A line of a Markdown file.
 *
 * @param number from 1
 * @param literal part of a code fence, a {@code <pre>} or a comment, where nothing starts or ends an item
 */
public record Line(String text, int number, boolean literal) {
    /** The pattern of the bullet or the number that starts an entry of a list. */
    public static final String BULLET = "(?:[-+*]|[0-9]{1,9}[.)])";

    private static final Pattern CODE_SPAN = Pattern.compile("(?<![`\\\\])(`++).+?(?<!`)\\1(?!`)");

    public static List<Line> scan(List<String> texts, int firstNumber) {
        List<Line> lines = new ArrayList<>(texts.size());
        texts.forEach(text -> lines.add(new Line(text, firstNumber + lines.size(), false)));
        return rescan(lines);
    }

    /** Works out afresh which lines are literal. */
    public static List<Line> rescan(List<Line> lines) {
        boolean[] literals = new boolean[lines.size()];
        Literal.findAll(lines).forEach(literal -> Arrays.fill(literals, literal.start(), literal.end(), true));
        List<Line> scanned = new ArrayList<>(lines.size());
        for (Line line : lines) {
            boolean literal = literals[scanned.size()];
            scanned.add(line.literal == literal ? line : new Line(line.text, line.number, literal));
        }
        return scanned;
    }

    /** Without the blank lines at either end. */
    public static List<Line> trim(List<Line> lines) {
        int start = 0;
        int end = lines.size();
        while (start < end && lines.get(start).text.isBlank()) {
            start++;
        }
        while (start < end && lines.get(end - 1).text.isBlank()) {
            end--;
        }
        return lines.subList(start, end);
    }

    public static String join(List<Line> lines) {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n"));
    }

    public Line with(String newText) {
        return new Line(newText, number, literal);
    }

    /** Without up to {@code columns} of indentation. */
    public Line outdent(int columns) {
        return with(text.substring(text.startsWith("\t") && columns > 0 ? 1 : Math.min(columns, indent())));
    }

    public int indent() {
        return text.length() - text.stripLeading().length();
    }

    public boolean isBlank() {
        return !literal && text.isBlank();
    }

    /** Whether the pattern is found at the start of a line that is not literal. */
    public boolean starts(Pattern pattern) {
        return !literal && pattern.matcher(text).lookingAt();
    }

    /** Whether it has an odd number of {@code $$} outside code, and so opens a formula or closes one. */
    public boolean togglesFormula() {
        return text.contains("$$")
                && Splitter.on("$$").splitToStream(outsideCode()).count() % 2 == 0;
    }

    /** The text at the same length, with all code turned to backticks. */
    public String outsideCode() {
        return literal
                ? "`".repeat(text.length())
                : CODE_SPAN
                        .matcher(text)
                        .replaceAll(span -> "`".repeat(span.group().length()));
    }
}
