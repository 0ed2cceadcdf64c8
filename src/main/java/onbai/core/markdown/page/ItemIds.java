package onbai.core.markdown.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.UniqueNames;
import org.jspecify.annotations.Nullable;

/** Gives every item an id that is unique in its course. */
public final class ItemIds {
    private static final int DERIVED_LENGTH = 12;

    private record Placed(Item item, Problems.Report report) {
        String place() {
            return report.place(item.line());
        }
    }

    private ItemIds() {}

    /**
     * Hashes only what students see, and options in no particular order: ids are public, and one made from a key could
     * be used to test guesses.
     */
    static String derive(
            String type,
            Map<String, String> attributes,
            Prose prompt,
            List<Item.Option> options,
            @Nullable Prose back) {
        Stream<String> unordered = options.stream()
                .flatMap(option -> Stream.of(option.label(), option.partner()))
                .map(ItemIds::wording)
                .sorted();
        String content = Stream.concat(
                        Stream.of(type, attributes.toString(), wording(prompt), wording(back)), unordered)
                .collect(Collectors.joining("\n"));
        return Hashing.sha256().hashString(content, UTF_8).toString().substring(0, DERIVED_LENGTH);
    }

    /** Reports ids that the author used twice, and numbers derived ones that came out alike. */
    public static List<Lesson> settle(List<Lesson> lessons, Problems problems) {
        Map<String, List<Placed>> byId = new TreeMap<>();
        for (Lesson lesson : lessons) {
            Problems.Report report = problems.in(lesson.file());
            lesson.items()
                    .forEach(item -> byId.computeIfAbsent(item.id(), unused -> new ArrayList<>())
                            .add(new Placed(item, report)));
        }
        UniqueNames names = new UniqueNames(2);
        byId.keySet().forEach(names::reserve);
        // Not by place: a line of another dialect may make several.
        var newIds = new IdentityHashMap<Item, String>();
        for (List<Placed> alike : byId.values()) {
            // Ordering look-alikes by their text keeps their ids when they move.
            alike.sort(Comparator.comparing(placed ->
                    placed.item().stamped() ? "" : collapse(placed.item().source())));
            for (Placed twin : alike.subList(1, alike.size())) {
                reportTwin(twin, alike.get(0));
                newIds.put(twin.item(), names.take(twin.item().id()));
            }
        }
        return lessons.stream().map(lesson -> renumber(lesson, newIds)).toList();
    }

    private static void reportTwin(Placed twin, Placed first) {
        Item item = twin.item();
        if (item.stamped()) {
            twin.report()
                    .error(
                            item.line(),
                            "The id #%s is used at %s and at %s. Give the newer item another."
                                    .formatted(item.id(), first.place(), twin.place()));
        } else {
            twin.report()
                    .warning(
                            item.line(),
                            "This item reads the same as the one at " + first.place()
                                    + ". Remove it, or give it an `#id` so that each keeps its own history.");
        }
    }

    private static Lesson renumber(Lesson lesson, IdentityHashMap<Item, String> newIds) {
        return lesson.withItems(lesson.items().stream()
                .map(item -> item.withId(newIds.getOrDefault(item, item.id())))
                .toList());
    }

    private static String wording(@Nullable Prose prose) {
        return prose == null ? "" : collapse(prose.text()) + prose.files();
    }

    private static String collapse(String text) {
        return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
    }
}
