package onbai.markdown;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import onbai.course.Lesson;
import org.jsoup.nodes.Element;

/** Takes the title out of a lesson, and gives its other headings their levels and anchors. */
final class Headings {
    private static final Pattern NOT_IN_ANCHOR = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_ -]");
    private static final Pattern TAG = Pattern.compile("h[1-6]");

    private final UniqueNames anchors = new UniqueNames(1);
    private final List<Lesson.Heading> outline = new ArrayList<>();
    private final Map<String, String> sections = new HashMap<>();
    private Optional<String> title;

    Headings(Fragment body, Optional<String> declaredTitle) {
        title = declaredTitle;
        Element first = body.root().selectFirst("h1");
        if (first != null
                && first.hasText()
                && title.map(first.text()::equalsIgnoreCase).orElse(true)) {
            title = title.or(() -> Optional.of(first.text()));
            anchors.reserve(anchor(first.text()));
            body.remove(first);
        }
        demote(body.root());
        for (Element named : body.root().select("[id]")) {
            if (!anchors.reserve(named.id())) {
                named.removeAttr("id");
            }
        }
        String section = "";
        for (Element element : body.root().getAllElements()) {
            if (isHeading(element) && element.hasText()) {
                String anchor = anchor(element.text());
                section = anchors.take(anchor.isEmpty() ? "section" : anchor);
                element.id(section);
                outline.add(new Lesson.Heading(level(element), element.text(), section));
            } else if (element.hasAttr(Marks.ITEM)) {
                sections.put(element.attr(Marks.ITEM), section);
            }
        }
    }

    /** As GitHub makes them. */
    static String anchor(String text) {
        return NOT_IN_ANCHOR
                .matcher(text.toLowerCase(Locale.ROOT))
                .replaceAll("")
                .replace(' ', '-');
    }

    /** The page has the only {@code h1}: where the text has one, all its headings go down a level. */
    static void demote(Element root) {
        if (!root.getElementsByTag("h1").isEmpty()) {
            root.getAllElements().stream()
                    .filter(Headings::isHeading)
                    .forEach(heading -> heading.tagName("h" + Math.min(6, level(heading) + 1)));
        }
    }

    Optional<String> title() {
        return title;
    }

    List<Lesson.Heading> outline() {
        return List.copyOf(outline);
    }

    UniqueNames anchors() {
        return anchors;
    }

    /** Absent if the item's mark did not come through. */
    Optional<String> sectionOfItem(int index) {
        return Optional.ofNullable(sections.get(Integer.toString(index)));
    }

    private static boolean isHeading(Element element) {
        return TAG.matcher(element.normalName()).matches();
    }

    private static int level(Element heading) {
        return heading.normalName().charAt(1) - '0';
    }
}
