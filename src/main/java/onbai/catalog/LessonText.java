package onbai.catalog;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import onbai.catalog.Parts.Part;
import onbai.core.course.Footprint;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.platform.scratch.Shelf;

/**
 * A lesson in parts, so that its bulk need not be in memory.
 *
 * @param head the lesson with nothing in its body but the list of files
 * @param files those of its body and of its items
 * @param heldBytes about what it takes in a site's memory; 0 unless it is on a shelf
 * @param wholeBytes about what it takes with all of its text in memory; 0 before it is stored
 */
public record LessonText(
        Lesson head, List<ItemText> items, List<String> files, Supplier<Prose> body, long heldBytes, long wholeBytes) {

    /** For an item's id and its place in the maps of its course. */
    private static final int INDEXED_ITEM_BYTES = 250;

    public static LessonText of(Lesson lesson) {
        return inMemory(headOf(lesson), lesson::body, 0);
    }

    public static Lesson headOf(Lesson lesson) {
        return lesson.withBody(new Prose("", "", "", lesson.body().files()));
    }

    /** For a command, which is soon gone and may go through the items several times. */
    static LessonText inMemory(Lesson head, Part body) {
        return inMemory(head, () -> Parts.unpack(body.content(), Prose.class), wholeBytes(head, body));
    }

    static LessonText shelved(Lesson head, Part body, Shelf shelf) {
        List<ItemText> items = ItemText.shelve(head.items(), shelf);
        Shelf.Kept packed = shelf.put(body.content());
        List<String> files = files(head);
        long held = Footprint.of(head.withItems(List.of()))
                + Footprint.of(files)
                + items.stream()
                        .mapToLong(item -> INDEXED_ITEM_BYTES + item.heldBytes())
                        .sum();
        return new LessonText(
                head.withItems(Lists.transform(items, ItemText::readOnce)),
                items,
                files,
                () -> Parts.unpack(packed.read(), Prose.class),
                held,
                wholeBytes(head, body));
    }

    private static LessonText inMemory(Lesson head, Supplier<Prose> body, long wholeBytes) {
        List<ItemText> items =
                head.items().stream().<ItemText>map(ItemText.Held::new).toList();
        return new LessonText(head, items, files(head), body, 0, wholeBytes);
    }

    private static long wholeBytes(Lesson head, Part body) {
        return Footprint.of(head) + body.unpackedBytes();
    }

    private static List<String> files(Lesson head) {
        return Stream.concat(Stream.of(head.body()), head.items().stream().flatMap(Item::prose))
                .flatMap(prose -> prose.files().stream())
                .distinct()
                .toList();
    }
}
