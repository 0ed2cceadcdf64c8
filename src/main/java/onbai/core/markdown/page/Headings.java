package onbai.core.markdown.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import onbai.core.course.Lesson;
import onbai.core.grading.PlainTex;
import org.jsoup.nodes.Element;

/** Takes the title out of a lesson, and gives its other headings their levels and anchors. */
public final class Headings {
    private static final Pattern NOT_IN_ANCHOR = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_ -]");
    private static final int TOP_LEVEL = 2;

    private final Anchors anchors;
    private final List<Lesson.Heading> outline = new ArrayList<>();
    private final Map<String, String> sections = new HashMap<>();
    private final Optional<String> title;

    /** {@code listed} is the title in a table of contents, which counts if the page has none of its own. */
    Headings(Fragment body, Optional<String> declared, Optional<String> listed, Anchors anchors) {
        this.anchors = anchors;
        this.title = takeTitle(body, declared, listed.isPresent()).or(() -> listed);
        List<Element> elements = body.root().getAllElements();
        List<Element> headings = elements.stream().filter(Headings::isHeading).toList();
        shift(
                headings,
                TOP_LEVEL - headings.stream().mapToInt(Headings::level).min().orElse(TOP_LEVEL));
        for (Element named : elements) {
            if (named.hasAttr("id") && !anchors.names().reserve(named.id())) {
                named.removeAttr("id");
            }
        }
        String section = "";
        for (Element element : elements) {
            if (isHeading(element) && element.hasText()) {
                section = name(element);
                outline.add(new Lesson.Heading(level(element), text(element), section));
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
        List<Element> headings = root.stream().filter(Headings::isHeading).toList();
        shift(headings, headings.stream().anyMatch(heading -> level(heading) == 1) ? 1 : 0);
    }

    Optional<String> title() {
        return title;
    }

    List<Lesson.Heading> outline() {
        return List.copyOf(outline);
    }

    /** Absent if the item's mark did not come through. */
    Optional<String> sectionOfItem(int index) {
        return Optional.ofNullable(sections.get(Integer.toString(index)));
    }

    /** A book's chapter may open with a lower heading, which is its title if no other is as high. */
    private Optional<String> takeTitle(Fragment body, Optional<String> declared, boolean isChapter) {
        List<Element> headings =
                body.root().stream().filter(Headings::isHeading).toList();
        Optional<Element> opening = headings.stream()
                .findFirst()
                .filter(first ->
                        isChapter && first.previousElementSiblings().stream().noneMatch(Element::hasText))
                .filter(first -> headings.stream().skip(1).allMatch(other -> level(other) > level(first)));
        Optional<Element> found = headings.stream()
                .filter(heading -> level(heading) == 1)
                .findFirst()
                .or(() -> opening)
                .filter(heading -> heading.hasText()
                        && declared.map(heading.text()::equalsIgnoreCase).orElse(true));
        found.ifPresent(heading -> {
            anchors.nameTitle(anchor(heading.text()));
            heading.select("[id]").forEach(named -> anchors.nameTitle(named.id()));
            body.remove(heading);
        });
        return declared.or(() -> found.map(Headings::text));
    }

    /** An id that the author gave is the heading's own; the one made from its words leads there too. */
    private String name(Element heading) {
        String wanted = anchor(heading.text());
        Element given = heading.children().stream()
                .filter(child -> child.nameIs("a") && child.hasAttr("id") && !child.hasText())
                .findFirst()
                .orElse(null);
        if (given != null && given.id().equals(wanted)) {
            given.remove();
            return heading.id(wanted).id();
        }
        String made = anchors.names().take(wanted.isEmpty() ? "section" : wanted);
        heading.id(given == null ? made : given.id());
        if (given != null) {
            given.id(made);
        }
        return heading.id();
    }

    private static String text(Element heading) {
        if (heading.childrenSize() == 0) {
            return heading.text();
        }
        Element copy = heading.clone();
        PlainTex.replaceIn(copy);
        return copy.text();
    }

    private static void shift(List<Element> headings, int levels) {
        if (levels != 0) {
            headings.forEach(heading -> heading.tagName("h" + Math.min(6, level(heading) + levels)));
        }
    }

    private static boolean isHeading(Element element) {
        return element.normalName().length() == 2
                && element.normalName().charAt(0) == 'h'
                && level(element) >= 1
                && level(element) <= 6;
    }

    private static int level(Element heading) {
        return heading.normalName().charAt(1) - '0';
    }
}
