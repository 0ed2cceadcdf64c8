package onbai.core.cards;

import com.google.common.base.Splitter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The deletions {@code {{c1::text::hint}}} of a field. They may nest, and {@code c1,2} belongs to two cards. */
public final class Cloze {
    private static final Pattern TOKEN = Pattern.compile("\\{\\{c([0-9]{1,4}+(?:,[0-9]{1,4}+){0,20})::|}}");

    /**
     * A part that a card hides.
     *
     * @param html with the deletions inside it filled in
     */
    public record Deletion(String html, String hint) {}

    private record Open(List<Integer> numbers, String opener, StringBuilder shown, StringBuilder filled) {
        Open(List<Integer> numbers, String opener) {
            this(numbers, opener, new StringBuilder(), new StringBuilder());
        }

        void append(String html) {
            shown.append(html);
            filled.append(html);
        }
    }

    private Cloze() {}

    public static List<Integer> numbers(String field) {
        return TOKEN.matcher(field)
                .results()
                .filter(token -> token.group(1) != null)
                .flatMap(token -> numbersOf(token).stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** For making an id, which is public. */
    public static String withoutKeys(String field) {
        return numbers(field).isEmpty() ? field : field.replaceAll("(?s)\\{\\{c[0-9,]++::.*?(?:}}|\\z)", "…");
    }

    public static boolean nestsDeeperThan(int most, String field) {
        int depth = 0;
        for (Matcher token = TOKEN.matcher(field); depth <= most && token.find(); ) {
            depth = token.group(1) != null ? depth + 1 : Math.max(0, depth - 1);
        }
        return depth > most;
    }

    /** A deletion that is never closed hides nothing. */
    public static boolean hides(String field, int number) {
        List<Deletion> hidden = new ArrayList<>();
        render(field, number, deletion -> {
            hidden.add(deletion);
            return "";
        });
        return !hidden.isEmpty();
    }

    /**
     * Puts what {@code hide} gives in place of each deletion of this number, and fills the others in. Its time grows
     * with their nesting, which the caller limits.
     */
    public static String render(String field, int number, Function<Deletion, String> hide) {
        Deque<Open> open = new ArrayDeque<>(List.of(new Open(List.of(), "")));
        int done = 0;
        for (Matcher token = TOKEN.matcher(field); token.find(); done = token.end()) {
            open.element().append(field.substring(done, token.start()));
            if (token.group(1) != null) {
                open.push(new Open(numbersOf(token), token.group()));
            } else if (open.size() == 1) {
                open.element().append(token.group());
            } else {
                close(open, number, hide);
            }
        }
        open.element().append(field.substring(done));
        var html = new StringBuilder();
        open.descendingIterator()
                .forEachRemaining(unclosed -> html.append(unclosed.opener()).append(unclosed.shown()));
        return html.toString();
    }

    private static void close(Deque<Open> open, int number, Function<Deletion, String> hide) {
        Open closed = open.pop();
        List<String> parts = Splitter.on("::").limit(2).splitToList(closed.filled());
        String hint = parts.size() == 2 ? parts.get(1) : "";
        boolean hidden = closed.numbers().contains(number);
        boolean insideHidden = open.stream().anyMatch(outer -> outer.numbers().contains(number));
        String shown = hidden && !insideHidden
                ? hide.apply(new Deletion(parts.get(0), hint))
                : Splitter.on("::").split(closed.shown()).iterator().next();
        open.element().shown().append(shown);
        open.element().filled().append(parts.get(0));
    }

    private static List<Integer> numbersOf(MatchResult token) {
        return Splitter.on(',')
                .splitToStream(token.group(1))
                .map(Integer::valueOf)
                .toList();
    }
}
