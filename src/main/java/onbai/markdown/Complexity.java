package onbai.markdown;

import java.util.List;
import java.util.regex.Pattern;

/** Refuses, before parsing, the text on which the parser's time would grow faster than its length. */
final class Complexity {
    private static final Pattern DEEP_MARGIN =
            Pattern.compile("(?:[ \\t]*+(?:>|[-+*][ \\t]|[0-9]{1,9}[.)][ \\t])){" + Limits.NESTING + "}");

    private Complexity() {}

    static void check(List<Line> lines) {
        for (Line line : lines) {
            if (line.starts(DEEP_MARGIN)) {
                throw Refusal.tooDeep(line.number());
            }
        }
    }
}
