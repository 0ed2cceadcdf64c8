package onbai.core.markdown.page;

import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Carries what is ours through the Markdown parser and the sanitiser. Each mark holds a secret that never reaches the
 * output, so authors cannot write one.
 */
public final class Marks {
    public static final String SECRET = "m" + UUID.randomUUID().toString().replace("-", "");

    static final String CLASS = SECRET + "-class";
    static final String ID = SECRET + "-id";
    static final String OFFSET = SECRET + "-offset";
    static final String ITEM = SECRET + "-item";

    static final Pattern BLANK_PATTERN = Pattern.compile(SECRET + "b([0-9]+)b");
    static final Pattern ITEM_PATTERN = Pattern.compile("<pre " + ITEM + "=\"([0-9]+)\"></pre>\\n*");

    private Marks() {}

    /** A {@code pre} is an HTML block that may interrupt a paragraph and ends with its line. */
    static String item(int index) {
        return "<pre " + ITEM + "=\"" + index + "\"></pre>";
    }

    /** With {@code _____} for each {@link #blank}. */
    static String withGaps(String text) {
        return text.contains(SECRET) ? BLANK_PATTERN.matcher(text).replaceAll(Blanks.GAP) : text;
    }

    /** A plain word, so that it can stand in emphasis, code and table cells. */
    static String blank(int index) {
        return SECRET + "b" + index + "b";
    }
}
