package onbai.authoring.exchange.bank;

import java.math.BigDecimal;
import java.util.List;

/** What a question expects, which decides the type of item that it becomes. */
public sealed interface Expected {

    /** For text that asks nothing. */
    record None() implements Expected {}

    record Back(List<Text> paragraphs) implements Expected {}

    /** For each gap of the prompt, the accepted answers as plain text. */
    record Typed(List<List<String>> keys, boolean exact) implements Expected {

        /** Course files have no way to write a key whose square brackets do not pair up. */
        public static boolean canHold(String key) {
            int depth = 0;
            for (int i = 0; i < key.length() && depth >= 0; i++) {
                depth += key.charAt(i) == '[' ? 1 : key.charAt(i) == ']' ? -1 : 0;
            }
            return depth == 0 && !key.isBlank();
        }
    }

    /** For each gap of the prompt, the accepted values. */
    record Numeric(List<List<Quantity>> keys) implements Expected {}

    /** Options that are {@code fixed} must be shown in this order. */
    record Choice(List<Option> options, boolean multiple, boolean fixed) implements Expected {}

    record Order(List<Text> steps) implements Expected {}

    record Match(List<Pair> pairs) implements Expected {}

    /** The tolerance is absolute. */
    record Quantity(BigDecimal value, BigDecimal tolerance) {}

    record Option(Text label, boolean right, Text feedback) {}

    /** The left is empty for a right-hand side that matches nothing. */
    record Pair(Text left, Text right) {}
}
