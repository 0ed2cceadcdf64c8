package onbai.core.course;

import java.util.List;

/**
 * A piece of an author's text, in the forms that readers get. No form holds a blank's key.
 *
 * @param html sanitised, so it is the one string that pages may print unescaped
 * @param text without any markup
 * @param files the SHA-256, in hex, of each course file that it shows or links to
 */
public record Prose(String markdown, String html, String text, List<String> files) {
    public static final Prose EMPTY = new Prose("", "", "", List.of());

    /** Most of an item's texts have no markup, and then two forms share one string. */
    public Prose {
        text = text.equals(markdown) ? markdown : text;
        files = List.copyOf(files);
    }

    public boolean isEmpty() {
        return html.isEmpty();
    }
}
