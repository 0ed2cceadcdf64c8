package onbai.core.course;

import java.util.Collection;
import java.util.Map;

/** About how many bytes the parts of a course take in memory. The limits on a course's size count in these. */
public final class Footprint {
    /** What the objects around the characters take. */
    private static final int STRING = 48;

    private static final int ENTRY = 40;
    private static final int ITEM = 250;

    private Footprint() {}

    public static long of(Lesson lesson) {
        return of(lesson.slug())
                + of(lesson.title())
                + of(lesson.file())
                + of(lesson.modules())
                + of(lesson.settings())
                + of(lesson.body())
                + lesson.outline().stream().mapToLong(Footprint::of).sum()
                + lesson.items().stream().mapToLong(Footprint::of).sum();
    }

    public static long of(Item item) {
        // Each row of a matching question offers every partner.
        long partners = item.options().stream()
                .mapToLong(option ->
                        option.partner() == null ? 0 : of(option.partner().text()))
                .sum();
        return ITEM
                + of(item.source())
                + item.section().length()
                + of(item.attributes())
                + of(item.blanks())
                + of(item.attachments())
                + item.prose().mapToLong(Footprint::of).sum()
                + partners * item.options().size();
    }

    public static long of(Prose prose) {
        long text = prose.text().equals(prose.markdown()) ? 0 : of(prose.text());
        return ENTRY + of(prose.markdown()) + of(prose.html()) + text + of(prose.files());
    }

    public static long of(Lesson.Heading heading) {
        return ENTRY + of(heading.title()) + of(heading.anchor());
    }

    public static long of(Collection<String> texts) {
        return texts.stream().mapToLong(Footprint::of).sum();
    }

    /** Java takes two bytes for every character once one is beyond Latin-1, and JSON six for a control character. */
    public static long of(String text) {
        long controls = 0;
        int bits = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            bits |= letter;
            controls += letter < ' ' && letter != '\n' && letter != '\t' ? 1 : 0;
        }
        return STRING + (text.length() + 5 * controls) * (bits > 0xFF ? 2 : 1);
    }

    public static long of(Map<String, String> texts) {
        return (long) ENTRY * texts.size() + of(texts.keySet()) + of(texts.values());
    }
}
