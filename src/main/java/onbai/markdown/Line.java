package onbai.markdown;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A line of a Markdown file.
 *
 * @param number from 1
 * @param literal part of a code fence, a {@code <pre>} or a comment, where nothing starts or ends an item
 */
record Line(String text, int number, boolean literal) {
    private static final Pattern FENCE =
            Pattern.compile("([ \\t>]*+(?:(?:[-+*]|[0-9]{1,9}[.)]|\\[[ xX]]|(?:Front|Back|Hint|Why):)[ \\t]+){0,4})"
                    + "(`{3,}+(?!.*`)|~{3,}+).*");
    private static final Pattern RAW_HTML = Pattern.compile("(?i) {0,3}(?:(<!--)|<pre[ >]).*");
    private static final Pattern CODE_SPAN = Pattern.compile("(?<![`\\\\])(`++).+?(?<!`)\\1(?!`)");
    private static final CharMatcher MARGIN = CharMatcher.anyOf(" \t>");

    static List<Line> scan(List<String> texts, int firstNumber) {
        List<Line> lines = new ArrayList<>(texts.size());
        while (lines.size() < texts.size()) {
            int start = lines.size();
            int literals = literalLines(texts.subList(start, texts.size()));
            for (int i = start; i < start + Math.max(1, literals); i++) {
                lines.add(new Line(texts.get(i), firstNumber + i, literals > 0));
            }
        }
        return lines;
    }

    /** Without the blank lines at either end. */
    static List<Line> trim(List<Line> lines) {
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

    static String join(List<Line> lines) {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n"));
    }

    Line with(String newText) {
        return new Line(newText, number, literal);
    }

    /** Without up to {@code columns} of indentation. */
    Line outdent(int columns) {
        return with(text.substring(text.startsWith("\t") && columns > 0 ? 1 : Math.min(columns, indent())));
    }

    int indent() {
        return text.length() - text.stripLeading().length();
    }

    boolean isBlank() {
        return !literal && text.isBlank();
    }

    /** Whether the pattern is found at the start of a line that is not literal. */
    boolean starts(Pattern pattern) {
        return !literal && pattern.matcher(text).lookingAt();
    }

    /** The text at the same length, with all code turned to backticks. */
    String outsideCode() {
        return literal
                ? "`".repeat(text.length())
                : CODE_SPAN
                        .matcher(text)
                        .replaceAll(span -> "`".repeat(span.group().length()));
    }

    /** How many lines belong to the literal block that the first one opens, if it opens one. */
    private static int literalLines(List<String> texts) {
        Matcher fence = FENCE.matcher(texts.get(0));
        if (fence.matches()) {
            return fenceLines(texts, fence.group(1), fence.group(2));
        }
        Matcher html = RAW_HTML.matcher(texts.get(0));
        if (!html.matches()) {
            return 0;
        }
        String closer = html.group(1) != null ? "-->" : "</pre>";
        for (int i = 0; i < texts.size(); i++) {
            if (texts.get(i).toLowerCase(Locale.ROOT).contains(closer)) {
                return i == 0 && html.group(1) != null ? 0 : i + 1; // Text may follow a comment on its line.
            }
        }
        return texts.size();
    }

    private static int fenceLines(List<String> texts, String margin, String fence) {
        boolean nested = !margin.matches(" {0,3}|\\w+:\\s+");
        for (int i = 1; i < texts.size(); i++) {
            String text = texts.get(i);
            String rest = margin.contains(">") ? MARGIN.trimLeadingFrom(text) : text.stripLeading();
            int indent = text.length() - rest.length();
            if (nested && indent == 0 && !text.isEmpty()) {
                return i; // The list or quote around the fence has ended.
            }
            if (rest.startsWith(fence)
                    && indent < margin.length() + 4
                    && CharMatcher.is(fence.charAt(0)).matchesAllOf(rest.stripTrailing())) {
                return i + 1;
            }
        }
        return texts.size();
    }
}
