package onbai.core.grading.arithmetic;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import net.objecthunter.exp4j.ExpressionBuilder;
import net.objecthunter.exp4j.function.Function;

/** An author's arithmetic. The library knows numbers and operators only, so a formula can reach nothing else. */
public final class Formula {
    private static final int MAX_LENGTH = 500;

    /** Rounding looks past binary noise, so that {@code ceil(0.1 * 30)} is 3. */
    private static final List<Function> FUNCTIONS = List.of(
            rounding("ceil", Math::ceil),
            rounding("floor", Math::floor),
            rounding("round", value -> Math.copySign(Math.floor(Math.abs(value) + 0.5), value)),
            function("ln", 1, (value, same) -> Math.log(value)),
            function("min", 2, Math::min),
            function("max", 2, Math::max));

    private Formula() {}

    /** Not finite where these numbers give no result. */
    public static double evaluate(String formula, Map<String, Double> numbers) {
        if (formula.length() > MAX_LENGTH) {
            throw new Malformed(
                    "A formula may have " + MAX_LENGTH + " characters. Name its parts in \"Given:\" lines.");
        }
        try {
            return new ExpressionBuilder(formula.replace('×', '*').replace('−', '-'))
                    .functions(FUNCTIONS)
                    .variables(numbers.keySet())
                    .implicitMultiplication(false)
                    .build()
                    .setVariables(numbers)
                    .evaluate();
        } catch (ArithmeticException divisionByZero) {
            return Double.NaN;
        } catch (RuntimeException unreadable) {
            String cause = unreadable.getMessage() == null ? "" : " (" + unreadable.getMessage() + ")";
            throw new Malformed("The formula \"" + formula + "\" cannot be read" + cause
                    + ". Use numbers with a decimal point, names from \"Given:\", + - * / ^ and brackets.");
        }
    }

    private static Function rounding(String name, DoubleUnaryOperator rule) {
        return function(
                name,
                1,
                (value, same) -> Double.isFinite(value)
                        ? rule.applyAsDouble(Numerals.tidy(value).doubleValue())
                        : value);
    }

    private static Function function(String name, int arity, DoubleBinaryOperator rule) {
        return new Function(name, arity) {
            @Override
            public double apply(double... arguments) {
                return rule.applyAsDouble(arguments[0], arguments[arity - 1]);
            }
        };
    }
}
