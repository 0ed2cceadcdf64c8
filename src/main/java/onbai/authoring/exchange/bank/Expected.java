package onbai.authoring.exchange.bank;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What a question expects, which decides the type of item that it becomes. */
public sealed interface Expected {
    /** For text that asks nothing. */
    record None() implements Expected {}

    record Back(List<Text> paragraphs) implements Expected {}

    /** One for each gap of the prompt. The gaps share the mark by their weights. */
    record Gaps(List<SourceGap> gaps, List<Double> weights) implements Expected {
        public Gaps(List<? extends SourceGap> gaps) {
            this(List.copyOf(gaps), Collections.nCopies(gaps.size(), 1.0));
        }
    }

    /**
     * Of a multiple choice, the right options share the mark by their percentages, and a wrong one costs its own. If no
     * wrong one has any, they cost what they do in a lesson.
     */
    record Choice(List<Weighted> options, boolean multiple, Layout layout) implements Expected {}

    /** Lettered options keep their order too. */
    enum Layout {
        SHUFFLED,
        FIXED,
        LETTERED;

        public static Layout shuffledIf(boolean shuffled) {
            return shuffled ? SHUFFLED : FIXED;
        }
    }

    /** Code, judged by the exercise of this name, whose folder holds these files by path. */
    record Program(String exercise, Map<String, String> files) implements Expected {}

    /** Text or files that a person marks. */
    record Essay() implements Expected {}

    record Order(List<Text> steps) implements Expected {}

    record Match(List<Pair> pairs) implements Expected {}

    /** The left is empty for a right-hand side that matches nothing. */
    record Pair(Text left, Text right) {}
}
