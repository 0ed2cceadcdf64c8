package onbai.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import onbai.core.course.Footprint;
import onbai.core.course.Item;
import onbai.core.standing.Answer;
import onbai.platform.database.StoredJson;
import onbai.platform.scratch.Shelf;

/** An item as a replica has it. Its opening line is always in memory, since pages read that of every item of a course. */
public sealed interface ItemText {

    String id();

    String type();

    Map<String, String> attributes();

    /** For a request about this item. The next one finds it in memory. */
    Item get();

    /** For a pass over many items, which should push none of those in use out of memory. */
    Item readOnce();

    /** About the memory that it takes beyond its id and its place in a course. */
    long heldBytes();

    /** Graded work stays in memory, since each grade reads it, and so does what is too large to read for a request. */
    static List<ItemText> shelve(List<Item> items, Shelf shelf) {
        var json = new ByteArrayOutputStream();
        int[] starts = new int[items.size() + 1];
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (!Answer.Kind.of(item).isWork() && Footprint.of(item) <= Shelved.LARGEST_BYTES) {
                StoredJson.write(item, json);
            }
            starts[i + 1] = json.size();
        }
        Shelf.Kept all = shelf.put(json.toByteArray());
        List<ItemText> texts = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            int length = starts[i + 1] - starts[i];
            texts.add(length == 0 ? new Held(items.get(i)) : new Shelved(items.get(i), all, starts[i], length));
        }
        return List.copyOf(texts);
    }

    /** All of it is in memory. */
    record Held(Item get) implements ItemText {
        @Override
        public String id() {
            return get.id();
        }

        @Override
        public String type() {
            return get.type();
        }

        @Override
        public Map<String, String> attributes() {
            return get.attributes();
        }

        @Override
        public Item readOnce() {
            return get;
        }

        @Override
        public long heldBytes() {
            return Footprint.of(get);
        }
    }

    /** The rest of it is on the replica's disk. */
    final class Shelved implements ItemText {
        private static final int LARGEST_BYTES = 64 << 10;

        /** Of JSON, for all courses together. An item takes about twice that in memory. */
        private static final int IN_USE_BYTES = 1 << 20;

        private static final LoadingCache<Shelved, Item> IN_USE = Caffeine.newBuilder()
                .weakKeys()
                .maximumWeight(IN_USE_BYTES)
                .<Shelved, Item>weigher((text, item) -> text.length)
                .executor(Runnable::run)
                .build(Shelved::readOnce);

        private final String id;
        private final String type;
        private final Map<String, String> attributes;
        private final Shelf.Kept json;
        private final int start;
        private final int length;

        private Shelved(Item item, Shelf.Kept json, int start, int length) {
            this.id = item.id();
            this.type = item.type();
            this.attributes = item.attributes();
            this.json = json;
            this.start = start;
            this.length = length;
        }

        @Override
        public String id() {
            return id;
        }

        @Override
        public String type() {
            return type;
        }

        @Override
        public Map<String, String> attributes() {
            return attributes;
        }

        @Override
        public Item get() {
            return IN_USE.get(this);
        }

        @Override
        public Item readOnce() {
            return StoredJson.read(new String(json.read(start, length), UTF_8), Item.class);
        }

        @Override
        public long heldBytes() {
            return Footprint.of(attributes);
        }
    }
}
