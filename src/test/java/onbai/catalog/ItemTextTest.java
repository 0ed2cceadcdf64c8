package onbai.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import onbai.core.course.Item;
import onbai.core.course.Prose;
import onbai.platform.scratch.Shelf;
import org.junit.jupiter.api.Test;

class ItemTextTest {

    @Test
    void itemsComeBackAsTheyWereAndOnlyWorkAndLargeOnesStayInMemory() {
        List<Item> items = List.of(
                item("card", "Độ trễ \"🙂\""),
                item("code", "Sort"),
                item("blank", "x".repeat(70_000)),
                item("choice", "Pick"));

        List<ItemText> texts = ItemText.shelve(items, new Shelf());

        assertThat(texts).map(ItemText::get).isEqualTo(items);
        assertThat(texts)
                .filteredOn(ItemText.Held.class::isInstance)
                .map(ItemText::id)
                .containsExactly("a-code", "a-blank");
    }

    private static Item item(String type, String text) {
        var prompt = new Prose(text, "<p>" + text + "</p>", text, List.of());
        return new Item(
                "a-" + type,
                true,
                type,
                Map.of("note", "one"),
                prompt,
                List.of(),
                List.of(),
                Map.of("why", prompt),
                "",
                1,
                text,
                Map.of());
    }
}
