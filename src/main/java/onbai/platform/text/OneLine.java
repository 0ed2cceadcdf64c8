package onbai.platform.text;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** What a name or a title may hold. A person's own is refused if it breaks these rules, and another system's is mended. */
public final class OneLine {
    /** In characters. */
    public static final int LONGEST = 100;

    /** Controls, halves of a character, and what turns the direction of the text around it. */
    private static final String UNPRINTABLE = "\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069";

    private static final Pattern FAULT = Pattern.compile("[" + UNPRINTABLE + "]");
    private static final Pattern GAP = Pattern.compile("[\\p{Z}" + UNPRINTABLE + "]+");
    private static final Pattern VISIBLE = Pattern.compile("[^\\p{Z}\\p{C}]");

    private OneLine() {}

    public static boolean isPrintable(String text) {
        return !FAULT.matcher(text).find();
    }

    public static boolean isVisible(String text) {
        return VISIBLE.matcher(text).find();
    }

    /** Empty if nothing of it can be seen. */
    public static String mended(String text) {
        String line = GAP.matcher(cut(text, 10 * LONGEST)).replaceAll(" ").strip();
        line = cut(Normalizer.normalize(line, Normalizer.Form.NFC), LONGEST);
        return isVisible(line) ? line : "";
    }

    public static String cut(String text, int characters) {
        return text.codePointCount(0, text.length()) <= characters
                ? text
                : text.substring(0, text.offsetByCodePoints(0, characters)).strip();
    }
}
