package onbai.core.markdown.dialect.hugo;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What stands between the braces of one shortcode. */
record Shortcode(String name, boolean closes, boolean standsAlone, List<String> values, Map<String, String> named) {
    private static final Pattern ARGUMENT = Pattern.compile("(?:([\\w-]++)=)?(?:\"([^\"]*+)\"|`([^`]*+)`|(\\S++))");

    static Shortcode of(String inside) {
        String text = inside.strip();
        List<String> values = new ArrayList<>();
        Map<String, String> named = new HashMap<>();
        ARGUMENT.matcher(CharMatcher.is('/').trimFrom(text).replace("\\\"", "'"))
                .results()
                .forEach(argument -> {
                    String value = IntStream.of(2, 3, 4)
                            .mapToObj(argument::group)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse("");
                    if (argument.group(1) == null) {
                        values.add(value);
                    } else {
                        named.put(argument.group(1).toLowerCase(Locale.ROOT), value);
                    }
                });
        return new Shortcode(
                values.isEmpty() ? "" : values.remove(0), text.startsWith("/"), text.endsWith("/"), values, named);
    }

    /** The argument under the first of these names, or else at this place; empty if there is none. */
    String argument(int place, String... names) {
        return Stream.of(names)
                .map(named::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(place >= 0 && place < values.size() ? values.get(place) : "");
    }
}
