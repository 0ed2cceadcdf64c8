package onbai.core.grading;

import java.util.ArrayList;
import java.util.List;
import onbai.core.course.Item;

/**
 * A spelling that an instructor has added to a blank's key.
 *
 * @param blank from 0
 */
public record Accepted(int blank, String spelling) {

    /** Only words can be accepted: a number's key is a value with a tolerance, which the author sets. */
    public static boolean appliesTo(Item item) {
        return QuestionTypes.of(item).answerForm(item) == AnswerForm.WORDS;
    }

    /** What was typed, without the differences that only keyboards make. */
    public static Accepted typed(int blank, String text) {
        return new Accepted(blank, TextForms.literal(text));
    }

    /** Equal for the spellings that the item does not tell apart. */
    public static String form(Item item, String spelling) {
        return Key.form(spelling, Blank.isExact(item));
    }

    /** The item as it would be if the author had listed these spellings, in its source too. */
    public static Item addTo(Item item, List<Accepted> accepted) {
        if (accepted.isEmpty()) {
            return item;
        }
        List<String> blanks = new ArrayList<>(item.blanks());
        accepted.forEach(one -> blanks.set(one.blank, one.after(blanks.get(one.blank))));
        return item.withBlanks(blanks, source(item, blanks));
    }

    private String after(String keys) {
        return keys + (keys.endsWith("\\") ? " |" : "|") + spelling.replace("|", "\\|");
    }

    private static String source(Item item, List<String> blanks) {
        var source = new StringBuilder(item.source());
        int from = 0;
        for (int i = 0; i < blanks.size(); i++) {
            String written = "[[" + item.blanks().get(i) + "]]";
            int at = source.indexOf(written, from);
            if (at >= 0) {
                source.replace(at, at + written.length(), "[[" + blanks.get(i) + "]]");
                from = at + blanks.get(i).length();
            }
        }
        return source.toString();
    }
}
