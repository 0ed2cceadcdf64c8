package onbai.learning.reading;

import onbai.core.course.Prose;

/** The start of a text, for a card or a link's preview. */
final class Summary {
    private static final int LENGTH = 200;

    private Summary() {}

    static String of(Prose prose) {
        String text = prose.text().strip().lines().findFirst().orElse("");
        if (text.length() <= LENGTH) {
            return text;
        }
        int sentence = text.lastIndexOf(". ", LENGTH);
        int space = text.lastIndexOf(' ', LENGTH);
        return sentence > LENGTH / 3
                ? text.substring(0, sentence + 1)
                : text.substring(0, space < 0 ? LENGTH : space) + "…";
    }
}
