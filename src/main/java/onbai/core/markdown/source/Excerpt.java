package onbai.core.markdown.source;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The part of a file that an include names: {@code 2}, {@code 2:10}, {@code 2:}, {@code :10} or an anchor. */
public final class Excerpt {
    private static final Pattern RANGE = Pattern.compile("([0-9]{0,9})(:([0-9]{0,9}))?");
    private static final Pattern ANCHOR = Pattern.compile("ANCHOR(_END)?:\\s*+([\\w-]++)");

    private Excerpt() {}

    /** Without the lines that mark anchors; none if the file has no such part. */
    public static Optional<List<String>> of(List<String> lines, String part) {
        Matcher range = RANGE.matcher(part);
        int start = 0;
        int end = lines.size();
        if (!range.matches()) {
            start = indexOf(lines, part, false);
            int closing = indexOf(lines, part, true);
            end = closing < 0 ? end : closing;
        } else if (!part.isEmpty()) {
            start = range.group(1).isEmpty() ? 0 : Math.max(0, Integer.parseInt(range.group(1)) - 1);
            String last = range.group(2) == null ? range.group(1) : range.group(3);
            end = last.isEmpty() ? end : Math.min(end, Integer.parseInt(last));
        }
        if (!part.isEmpty() && (start < 0 || start >= end)) {
            return Optional.empty();
        }
        return Optional.of(lines.subList(start, end).stream()
                .filter(line -> !ANCHOR.matcher(line).find())
                .toList());
    }

    private static int indexOf(List<String> lines, String anchor, boolean closing) {
        return Iterables.indexOf(lines, line -> {
            Matcher mark = ANCHOR.matcher(line);
            return mark.find() && mark.group(2).equals(anchor) && (mark.group(1) != null) == closing;
        });
    }
}
