package onbai.authoring.exchange.moodle;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.course.Item;
import onbai.core.course.Prose;
import onbai.core.grading.AnswerForm;
import onbai.core.grading.Option;
import onbai.core.grading.QuestionType;
import onbai.core.grading.Showing;

/** Writes what stands between the braces of a GIFT question, so that Moodle's reader takes it as it is meant. */
record GiftAnswers(QuestionType type, Showing showing, Function<Prose, String> html) {
    /** Moodle's weights have a tenth and a twentieth, and nothing between or below. */
    static final int MOST_EQUAL_SHARES = 10;

    /** Moodle takes answers that hold both an arrow and {@code =} for pairs, and has no escape for the arrow. */
    static final String ARROW = "->";

    /** The star matches any text, or none. */
    static final String LOOSE_ARROW = "-*>";

    /** Moodle undoes no escapes in a step of an order, so what would be syntax there becomes an entity. */
    private static final Pattern SYNTAX_IN_A_STEP = Pattern.compile("[{}\\n]|#(?=###)|\\\\(?=[\\\\:#={}~n]|$)");

    private static final Map<String, String> ENTITIES =
            Map.of("{", "&lbrace;", "}", "&rbrace;", "\n", "&NewLine;", "#", "&num;", "\\", "&bsol;");

    /** A lone answer needs no {@code =}. */
    String words(int blank) {
        List<String> keys = type.spellings(showing).get(blank);
        boolean lone = keys.size() == 1 && keys.get(0).contains(ARROW);
        return keys.stream()
                .map(key -> key.replace("*", "\\*").replace(ARROW, lone ? ARROW : LOOSE_ARROW))
                .map(key -> (key.startsWith("[") ? "[plain]" : "") + GiftEscapes.escape(key))
                .map(key -> (lone ? "\n\t%100%" : "\n\t=%100%") + key)
                .collect(joining());
    }

    String numbers(int blank) {
        return type.ranges(showing).get(blank).stream()
                .map(range -> "\n\t=%100%" + number(range.value(), 15) + ":" + number(range.tolerance(), 12))
                .collect(joining("", "#", ""));
    }

    /** In the author's order. Ticking every option earns nothing, as here. */
    String choices() {
        List<Prose> written =
                showing.item().options().stream().map(Item.Option::label).toList();
        List<String> key = type.key(showing);
        List<Option> options = type.options(showing);
        Map<String, Prose> feedback = type.feedback(showing, key, true);
        boolean several = type.answerForm(showing.item()) == AnswerForm.SEVERAL_OPTIONS;
        String right = several ? weight(100.0 / key.size()) : "=";
        String wrong = several
                ? weight(-100.0 / Ints.constrainToRange(options.size() - key.size(), 1, MOST_EQUAL_SHARES))
                : "~";
        return options.stream()
                .sorted(Comparator.comparingInt(option -> written.indexOf(option.label())))
                .map(option -> "\n\t" + (key.contains(option.id()) ? right : wrong) + text(option.label())
                        + (feedback.containsKey(option.id()) ? "#" + text(feedback.get(option.id())) : ""))
                .collect(joining());
    }

    /** A right side can name no format. */
    String pairs() {
        return Streams.zip(
                        type.rows(showing.item()).stream(),
                        keyLabels(),
                        (left, right) -> "\n\t=" + text(left) + " -> "
                                + GiftEscapes.escape(html.apply(right).replaceFirst("^(?=\\[\\w+])", "<wbr>")))
                .collect(joining());
    }

    /** Moodle would drop a step that reads as a comment, or is 0. */
    String steps() {
        return keyLabels()
                .map(step -> SYNTAX_IN_A_STEP.matcher(html.apply(step)).replaceAll(sign -> ENTITIES.get(sign.group())))
                .map(step -> "\n" + step.replaceFirst("^(?=//|\\[|\\$CATEGORY|0$)", "<wbr>"))
                .collect(joining(
                        "",
                        ">" + type.key(showing).size() + " ALL VERTICAL RELATIVE_ALL_PREVIOUS_AND_NEXT SHOW none",
                        ""));
    }

    /** Naming the format keeps a text's own start from being read as a weight or a format. */
    static String unambiguous(String html) {
        return (html.startsWith("%") || html.startsWith("[") ? "[html]" : "") + GiftEscapes.escape(html);
    }

    private String text(Prose prose) {
        return unambiguous(html.apply(prose));
    }

    private Stream<Prose> keyLabels() {
        Map<String, Prose> labels = type.options(showing).stream().collect(toMap(Option::id, Option::label));
        return type.key(showing).stream().map(labels::get);
    }

    private static String weight(double percent) {
        return "~%" + number(percent, 7) + "%";
    }

    private static String number(double value, int digits) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }
}
