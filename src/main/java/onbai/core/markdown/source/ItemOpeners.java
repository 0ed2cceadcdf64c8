package onbai.core.markdown.source;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lines that open an item, or were meant to. */
public final class ItemOpeners {
    public static final Pattern OPENER =
            Pattern.compile("[\\s>]*+(?:" + Line.BULLET + "\\s+)?(?::{2,}+|;{3,}+)\\s*+(\\p{L}++)(?!:|-\\p{L})");
    public static final Pattern BACK = Pattern.compile("[\\s>]*+Back:");

    private ItemOpeners() {}

    /** Whether it would, outside code. */
    public static boolean starts(Line line, Set<String> itemTypes) {
        Matcher opener = OPENER.matcher(line.text());
        return opener.lookingAt()
                ? itemTypes.contains(opener.group(1).toLowerCase(Locale.ROOT))
                : BACK.matcher(line.text()).lookingAt();
    }
}
