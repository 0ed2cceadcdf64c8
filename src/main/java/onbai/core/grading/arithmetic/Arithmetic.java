package onbai.core.grading.arithmetic;

import java.util.Map;

/**
 * An author's arithmetic, worked out.
 *
 * @param value {@link Real#NONE} where the drawn numbers give no result
 * @param rest what follows it, which in a key is its unit
 */
public record Arithmetic(Real value, String rest) {
    /** Of an author's key or {@code Given:} line. */
    public static final int MAX_LENGTH = 500;

    /** A unit may follow it only if {@code unit} is set. */
    public static Arithmetic work(String formula, Map<String, Real> numbers, boolean unit) {
        try {
            var parser = new Parser(
                    Keyboards.even(formula, MAX_LENGTH), Syntax.ARITHMETIC, Numerals.of("en"), numbers.keySet());
            Expression read = unit ? parser.start() : parser.whole();
            if (!parser.rest().matches("| ?[%°‰].*| [\\p{L}\\p{Sc}].*")) {
                throw new Misread(Misread.Reason.UNEXPECTED, parser.rest().strip());
            }
            return new Arithmetic(read.value(numbers), parser.rest());
        } catch (Misread misread) {
            throw misread.inKey(
                    formula, "Use numbers with a decimal point, names from \"Given:\", + - * / ^ and brackets.");
        }
    }
}
