package onbai.authoring.exchange.moodle;

import java.util.regex.Pattern;

/** GIFT's backslash escapes. While a file is read, a noncharacter stands for each, so that the rest is syntax. */
final class GiftEscapes {
    private static final String ESCAPED = "\\:#={}~n";
    private static final char FIRST_MASK = '\uFDE0';
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\:#={}~n])");
    private static final Pattern SPECIAL = Pattern.compile("[\\\\:#={}~]");

    private GiftEscapes() {}

    static String mask(String gift) {
        return ESCAPE.matcher(gift)
                .replaceAll(escape -> String.valueOf((char) (FIRST_MASK + ESCAPED.indexOf(escape.group(1)))));
    }

    static String unmask(String masked) {
        String text = masked;
        for (int i = 0; i < ESCAPED.length(); i++) {
            text = text.replace((char) (FIRST_MASK + i), ESCAPED.charAt(i) == 'n' ? '\n' : ESCAPED.charAt(i));
        }
        return text;
    }

    static String escape(String text) {
        return SPECIAL.matcher(text).replaceAll("\\\\$0").replaceAll("\\R", "\\\\n");
    }
}
