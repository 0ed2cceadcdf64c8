package onbai.catalog;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.course.Lesson;
import onbai.core.grading.gap.WrittenGap;
import onbai.platform.database.StoredJson;

/**
 * The JSON of revisions, their summaries, lesson parts and item versions. It opens with its number, as in
 * {@code {"format":2,...}}, except in format 1, which has none. Older formats are upgraded as they are read.
 */
public final class StoredFormat {

    /** The first upgrader leads from format 1 to 2, and so on. Any change to a stored record adds one at the end. */
    public static final StoredFormat CURRENT = new StoredFormat(List.of(StoredFormat::toSecond));

    private static final Pattern NUMBER = Pattern.compile("\\{\"format\":(\\d{1,9}),");

    interface Upgrader {
        /**
         * Changes the tree in place. The items of a lesson come first, one by one; other nested records do not.
         *
         * @param record Revision, Summary, Lesson, Prose or Item
         */
        void upgrade(String record, ObjectNode json);
    }

    private final List<Upgrader> upgraders;

    StoredFormat(List<Upgrader> upgraders) {
        this.upgraders = upgraders;
    }

    /** Format 2 adds the access tier CLASS, and reads the start of a key as its kind or its credit. */
    private static void toSecond(String record, ObjectNode json) {
        if (record.equals("Item") && json.get("blanks") instanceof ArrayNode blanks) {
            for (int i = 0; i < blanks.size(); i++) {
                blanks.set(i, WrittenGap.plain(blanks.get(i).asText()));
            }
        }
    }

    int number() {
        return upgraders.size() + 1;
    }

    /** What stands in place of the first brace. */
    String opening() {
        return number() == 1 ? "{" : "{\"format\":" + number() + ",";
    }

    public String write(Object value) {
        return opening() + StoredJson.write(value).substring(1);
    }

    /** Fails only with {@link UnreadableContent}. */
    public <T> T read(String stored, Class<T> type) {
        Matcher numbered = NUMBER.matcher(stored);
        int format = numbered.lookingAt() ? Integer.parseInt(numbered.group(1)) : 1;
        if (format > number()) {
            throw new UnreadableContent("A stored %s is in format %s, and this release reads up to %s. Upgrade Onbai."
                    .formatted(type.getSimpleName(), format, number()));
        }
        try {
            String json = withoutNumber(stored);
            return requireNonNull(
                    StoredJson.readComplete(format == number() ? json : upgrade(json, format, type), type));
        } catch (RuntimeException failure) {
            throw new UnreadableContent(failure.toString());
        }
    }

    /** What digests are taken of, so that a new format leaves alone those of records that it does not change. */
    static String withoutNumber(String stored) {
        Matcher numbered = NUMBER.matcher(stored);
        return numbered.lookingAt() ? "{" + stored.substring(numbered.end()) : stored;
    }

    private String upgrade(String json, int from, Class<?> type) {
        ObjectNode tree = StoredJson.read(json, ObjectNode.class);
        for (Upgrader upgrader : upgraders.subList(from - 1, upgraders.size())) {
            if (type == Lesson.class) {
                tree.path("items").forEach(item -> upgrader.upgrade("Item", (ObjectNode) item));
            }
            upgrader.upgrade(type.getSimpleName(), tree);
        }
        return tree.toString();
    }
}
