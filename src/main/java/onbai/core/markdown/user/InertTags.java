package onbai.core.markdown.user;

import static java.util.regex.Matcher.quoteReplacement;
import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.regex.Pattern;

/** Tells the tags that only shape a text, such as an imported card has, from those that a person writes about. */
final class InertTags {
    static final Set<String> NAMES = Set.of(
            "b", "br", "code", "del", "details", "em", "i", "img", "ins", "kbd", "li", "mark", "ol", "pre", "rp", "rt",
            "ruby", "s", "strong", "sub", "summary", "sup", "table", "td", "th", "tr", "u", "wbr");

    private static final Set<String> NEVER_CLOSED = Set.of("br", "wbr");
    private static final Pattern SIGN = Pattern.compile(
            "</?([a-z]++)((?: (?:src|alt|width|title|class|type|start|colspan|rowspan)=\"[^\"<>]*+\")*+)>|<");
    private static final Pattern END_TAG = Pattern.compile("</([a-z]++)>");

    private final Set<String> closed;

    InertTags(String text) {
        closed = END_TAG.matcher(text).results().map(tag -> tag.group(1)).collect(toSet());
    }

    /** Escapes every other tag in a piece of the text. */
    String keepIn(String html) {
        return SIGN.matcher(html).replaceAll(tag -> {
            String name = tag.group(1);
            boolean meant = name != null
                    && NAMES.contains(name)
                    && (closed.contains(name)
                            || NEVER_CLOSED.contains(name)
                            || (name.equals("img") && !tag.group(2).isEmpty()));
            return quoteReplacement(meant ? tag.group() : "&lt;" + tag.group().substring(1));
        });
    }
}
