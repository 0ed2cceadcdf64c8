package onbai.core.grading;

import static java.util.stream.Collectors.toSet;
import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import onbai.core.course.Item;
import onbai.core.course.ItemRules;
import onbai.core.course.ItemRules.Shape;
import onbai.core.course.Lesson;
import onbai.core.grading.arithmetic.Malformed;
import onbai.core.grading.gap.GapKind;
import onbai.core.grading.text.Vocabulary;

/** Every question type. A new one is registered by a line in {@link #ALL}. */
public final class QuestionTypes {
    /** {@code name} is what follows {@code :::}, and {@code shape} is how the inside of its block is read. */
    private record Registered(String name, Shape shape, QuestionType type) {}

    private static final List<Registered> ALL = List.of(
            new Registered("blank", Shape.BLANKS, new Gaps(GapKind.TEXT)),
            new Registered("card", Shape.CARD, new Card()),
            new Registered("choice", Shape.OPTIONS, new Choice()),
            new Registered("number", Shape.BLANKS, new Gaps(GapKind.NUMBER)),
            new Registered("formula", Shape.BLANKS, new Gaps(GapKind.FORMULA)),
            new Registered("order", Shape.OPTIONS, new Order()),
            new Registered("match", Shape.PAIRS, new Match()),
            new Registered(Code.TYPE, Shape.PLAIN, new Code()),
            new Registered(Written.TYPE, Shape.PLAIN, new Written()),
            new Registered(Lab.TYPE, Shape.PLAIN, new Lab()));

    private static final List<String> COMMON_ATTRIBUTES = List.of("teaches", "points", "group", "keys", "note");
    private static final int TRIAL_DRAWS = 50;

    private static final Map<String, QuestionType> BY_NAME =
            ALL.stream().collect(toUnmodifiableMap(Registered::name, Registered::type));

    public static final ItemRules RULES =
            new Rules(ALL.stream().collect(toUnmodifiableMap(Registered::name, Registered::shape)));

    private QuestionTypes() {}

    /** The type of an item that was read under {@link #RULES}. */
    public static QuestionType of(Item item) {
        QuestionType type = BY_NAME.get(item.type());
        if (type == null) {
            throw new IllegalArgumentException("Item " + item.id() + " has the unknown type " + item.type());
        }
        return type;
    }

    private record Rules(Map<String, Shape> shapes) implements ItemRules {
        @Override
        public Set<String> attributes(String type) {
            return Stream.concat(
                            COMMON_ATTRIBUTES.stream(),
                            Stream.ofNullable(BY_NAME.get(type)).flatMap(known -> known.attributes().stream()))
                    .collect(toSet());
        }

        @Override
        public List<String> faults(Item item, String lang) {
            try {
                List<String> faults = of(item).faults(item, lang);
                if (faults.isEmpty() && !item.field(Givens.FIELD).isEmpty()) {
                    faults = faultsOfDraws(item, lang);
                }
                return faults.isEmpty() && shapes.get(item.type()) != Shape.PLAIN
                        ? Proof.faults(item, lang, TRIAL_DRAWS)
                        : faults;
            } catch (Malformed malformed) {
                return List.of(String.valueOf(malformed.getMessage()));
            }
        }

        @Override
        public List<Fault> faults(Lesson lesson, List<Lesson> course) {
            return CheckpointRules.faults(lesson, course);
        }

        private List<String> faultsOfDraws(Item item, String lang) {
            Shape shape = shapes.get(item.type());
            if (shape == Shape.CARD || shape == Shape.PLAIN) {
                return List.of("A " + item.type() + " item draws no numbers. Remove its \"Given:\" line.");
            }
            return LongStream.range(0, TRIAL_DRAWS)
                    .mapToObj(seed -> new Showing(item, lang, Vocabulary.EMPTY, seed))
                    .filter(showing -> !showing.canBeAsked())
                    .limit(1)
                    .map(showing -> "A formula here has no result for " + showing.numbers()
                            + ". Narrow the ranges in \"Given:\".")
                    .toList();
        }
    }
}
