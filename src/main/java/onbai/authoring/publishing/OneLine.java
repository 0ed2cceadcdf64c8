package onbai.authoring.publishing;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;

/** An author's text on one line, with nothing in it that a terminal would obey. */
public final class OneLine {
    private static final CharMatcher BREAKS = CharMatcher.whitespace().or(CharMatcher.javaIsoControl());
    private static final int EXCERPT_LENGTH = 70;

    private OneLine() {}

    /** For a name that is typed into a form. */
    public static String composed(String typed) {
        return BREAKS.trimAndCollapseFrom(Normalizer.normalize(typed, Normalizer.Form.NFC), ' ');
    }

    static String excerpt(String text) {
        String line = BREAKS.trimAndCollapseFrom(text, ' ');
        return line.codePointCount(0, line.length()) <= EXCERPT_LENGTH
                ? line
                : line.substring(0, line.offsetByCodePoints(0, EXCERPT_LENGTH - 1)) + "…";
    }
}
