package onbai.core.grading;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.core.course.Item;
import onbai.core.grading.arithmetic.Numerals;

/** A text with gaps for numbers. The answer is one string for each gap. */
final class Numeric implements QuestionType {
    private static final Pattern NEXT_WORD = Pattern.compile("\\h?([\\p{L}%/]+)");

    @Override
    public AnswerForm answerForm(Item item) {
        return AnswerForm.NUMBERS;
    }

    @Override
    public List<String> faults(Item item, String lang) {
        if (item.blanks().isEmpty()) {
            return List.of("This question has no blank. Put the number in double brackets, as in [[800 MB ± 1%]].");
        }
        return key(new Showing(item, lang, Vocabulary.EMPTY, 0)).isEmpty()
                        && item.field(Givens.FIELD).isEmpty()
                ? List.of("A formula here has no result. Look for a division by zero.")
                : List.of();
    }

    @Override
    public Grade grade(Showing showing, List<String> answer) {
        List<List<NumberKey>> keys = keys(showing);
        if (answer.size() != keys.size() || answer.stream().allMatch(Numeric::isEmpty)) {
            return Grade.UNREADABLE;
        }
        List<Verdict> parts = IntStream.range(0, keys.size())
                .mapToObj(i -> isEmpty(answer.get(i)) ? Verdict.WRONG : judge(showing, i, keys.get(i), answer.get(i)))
                .toList();
        return parts.contains(Verdict.UNREADABLE) ? Grade.UNREADABLE : Grade.ofParts(parts);
    }

    /** Empty where the drawn numbers give no result. */
    @Override
    public List<String> key(Showing showing) {
        List<List<NumberKey>> keys = keys(showing);
        if (!keys.stream()
                .flatMap(List::stream)
                .allMatch(key -> Double.isFinite(key.target().value()))) {
            return List.of();
        }
        return keys.stream()
                .map(blank -> blank.get(0).write(Numerals.of(showing.lang())))
                .toList();
    }

    @Override
    public List<String> units(Showing showing) {
        return keys(showing).stream().map(blank -> blank.get(0).target().unit()).toList();
    }

    @Override
    public List<List<Range>> ranges(Showing showing) {
        return keys(showing).stream()
                .map(blank -> blank.stream()
                        .flatMap(key -> key.rangeIn(blank.get(0).target().unit()).stream())
                        .toList())
                .toList();
    }

    @Override
    public List<List<String>> spellings(Showing showing) {
        return key(showing).stream().map(List::of).toList();
    }

    @Override
    public List<String> readAs(Showing showing, List<String> answer) {
        Numerals numerals = Numerals.of(showing.lang());
        List<String> units = units(showing);
        List<String> values = new ArrayList<>();
        for (int i = 0; i < Math.min(units.size(), answer.size()); i++) {
            String unit = units.get(i);
            values.add(Quantity.read(answer.get(i), numerals)
                    .map(typed -> withUnit(typed, unit).write(numerals.spaced()))
                    .orElse("?"));
        }
        return values;
    }

    @Override
    public String keyFingerprint(Item item) {
        return Stream.concat(
                        item.blanks().stream(),
                        Stream.of(item.field(Givens.FIELD).markdown()))
                .map(text -> TextForms.literal(text).replace(" ", ""))
                .collect(joining("\n"));
    }

    /** A unit that cannot be compared is wrong only if both are plain, as bytes for seconds. Otherwise it is our lack. */
    private static Verdict judge(Showing showing, int blank, List<NumberKey> keys, String text) {
        Optional<Quantity> read = Quantity.read(text, Numerals.of(showing.lang()));
        if (read.isEmpty()) {
            return Verdict.UNREADABLE;
        }
        Quantity typed = withUnit(read.get(), keys.get(0).target().unit());
        Verdict verdict = Verdict.UNREADABLE;
        for (NumberKey key : keys) {
            String unit = key.target().unit();
            Quantity one = unit.isEmpty() ? Quantity.of(1, wordAfter(showing.item(), blank)) : new Quantity(1, unit);
            OptionalDouble value = typed.in(one.unit());
            if (value.stream().anyMatch(number -> key.accepts(number) || key.accepts(number / one.value()))) {
                return Verdict.CORRECT;
            } else if (value.isPresent()
                    || (Unit.of(unit).known() && Unit.of(typed.unit()).known())) {
                verdict = Verdict.WRONG;
            }
        }
        return verdict;
    }

    private static Quantity withUnit(Quantity typed, String shown) {
        return typed.unit().isEmpty() ? new Quantity(typed.value(), shown) : typed;
    }

    /** In "[[5]] ms" and "[[5]] million" the sentence gives the unit. */
    private static String wordAfter(Item item, int blank) {
        String html = item.prompt().html();
        String slot = Item.blankSlot(blank);
        Matcher word = NEXT_WORD.matcher(html.substring(html.indexOf(slot) + slot.length()));
        return word.lookingAt() ? word.group(1) : "";
    }

    private static List<List<NumberKey>> keys(Showing showing) {
        Map<String, Double> numbers = showing.numbers();
        Numerals numerals = Numerals.of(showing.lang());
        return showing.item().blanks().stream()
                .map(blank -> Key.parse(blank, true).stream()
                        .map(key -> NumberKey.parse(key.spelling(), numerals, numbers))
                        .toList())
                .toList();
    }

    private static boolean isEmpty(String typed) {
        return Objects.requireNonNullElse(typed, "").isBlank();
    }
}
