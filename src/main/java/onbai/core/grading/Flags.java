package onbai.core.grading;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import onbai.core.course.Item;

/** The words of an item's opening line that take no value, such as {@code exact}. */
final class Flags {
    private Flags() {}

    static boolean isSet(Item item, String flag) {
        return "true".equals(item.attributes().get(flag));
    }

    static List<String> faults(Item item, String... flags) {
        return Stream.of(flags)
                .filter(flag ->
                        !Set.of("true", "false").contains(item.attributes().getOrDefault(flag, "false")))
                .map(flag -> "\"%s\" takes no value. Write \"::: %s %s\", or leave it out."
                        .formatted(flag, item.type(), flag))
                .toList();
    }
}
