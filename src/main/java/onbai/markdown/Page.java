package onbai.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import onbai.course.Item;
import onbai.course.ItemRules;
import onbai.course.Lesson;
import onbai.course.Prose;

/** What one Markdown file says. */
record Page(Optional<String> title, Prose body, List<Lesson.Heading> outline, List<Item> items) {

    static Page read(Source source, Links links, Exercises exercises, ItemRules rules, String lang) {
        try {
            return parse(source, links, exercises, rules, lang);
        } catch (Refusal refusal) {
            source.report().error(refusal.line(), refusal.reason());
            return new Page(source.front().text("title"), Prose.EMPTY, List.of(), List.of());
        }
    }

    private static Page parse(Source source, Links links, Exercises exercises, ItemRules rules, String lang) {
        ItemCutter cutter = new ItemCutter(source.body(), rules.shapes().keySet(), source.report());
        ProseReader reader = new ProseReader(source, links, rules.shapes().keySet(), lang);
        Fragment body = reader.lesson(cutter.rest());
        Headings headings = new Headings(body, source.front().text("title"));
        links.offerAnchors(source.file(), headings.anchors());

        List<Item> items = new ArrayList<>();
        for (ItemBlock block : cutter.blocks()) {
            Optional<String> section = headings.sectionOfItem(items.size());
            if (section.isEmpty()) {
                source.report()
                        .error(
                                block.line(),
                                "This item is inside HTML or code that hides it. Close the tag or fence above it.");
            }
            items.add(new ItemReader(block, reader, source.report()).read(rules, exercises, lang, section.orElse("")));
        }
        return new Page(headings.title(), body.prose(), headings.outline(), List.copyOf(items));
    }
}
