package onbai.core.written;

import java.util.List;
import java.util.stream.Stream;

/**
 * A written answer.
 *
 * @param text Markdown
 * @param files the ids of its owner's files, in order
 */
public record Writing(String text, List<Long> files) {
    public static final Writing EMPTY = new Writing("", List.of());

    /** In characters. In any script, a form's field holds that many. */
    public static final int LONGEST = 25_000;

    public static Writing ofParts(List<String> parts) {
        return parts.isEmpty()
                ? EMPTY
                : new Writing(
                        parts.get(0), parts.stream().skip(1).map(Long::valueOf).toList());
    }

    /** As an answer of the record holds it. */
    public List<String> parts() {
        return Stream.concat(Stream.of(text), files.stream().map(String::valueOf))
                .toList();
    }

    public boolean isEmpty() {
        return text.isBlank() && files.isEmpty();
    }

    /** A browser ends lines one way in a form and another in a script. */
    public Writing withText(String typed) {
        return new Writing(typed.replace("\r\n", "\n").replace('\r', '\n'), files);
    }

    public Writing withFiles(List<Long> others) {
        return new Writing(text, List.copyOf(others));
    }
}
