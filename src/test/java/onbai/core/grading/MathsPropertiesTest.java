package onbai.core.grading;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import onbai.core.grading.arithmetic.Expression;
import onbai.core.grading.arithmetic.Numerals;
import onbai.core.grading.arithmetic.Operation;
import onbai.core.grading.arithmetic.Parser;
import onbai.core.grading.arithmetic.Printer;
import onbai.core.grading.arithmetic.Real;
import onbai.core.grading.arithmetic.Syntax;
import onbai.core.grading.formula.FormulaGap;
import onbai.core.grading.gap.Fit;
import onbai.core.grading.gap.GapContext;
import onbai.core.grading.number.NumberGap;
import onbai.core.grading.units.Unit;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class MathsPropertiesTest {
    private static final int TRIES = 1000;
    private static final Numerals ENGLISH = Numerals.of("en");

    private final Random random = new Random(4);

    @Test
    void aWrittenNumberReadsBackExactlyInEveryLanguage() {
        for (String lang : List.of("en", "vi", "fr", "de-CH", "ar")) {
            for (int i = 0; i < TRIES; i++) {
                var value = new BigDecimal(
                        BigInteger.valueOf(random.nextLong() >> random.nextInt(60)), random.nextInt(-25, 25));
                var gap = new NumberGap(List.of("= " + value + " ± 0"), context(lang));
                Numerals numerals = Numerals.of(lang);

                assertThat(gap.judge(0, numerals.write(value)))
                        .as("%s in %s", value, lang)
                        .isEqualTo(Fit.RIGHT);
                assertThat(gap.judge(0, numerals.write(value.add(value.ulp())))).isEqualTo(Fit.WRONG);
            }
        }
    }

    @Test
    void prefixesScaleACompoundByTheirPowersHoweverItIsWritten() {
        List<String> units = List.of("m", "g", "s", "A", "K", "mol", "N", "J", "W", "V", "Pa", "L", "Hz", "eV");
        List<String> prefixes = List.of("n", "µ", "m", "", "k", "M", "G");
        for (int i = 0; i < TRIES; i++) {
            String above = pick(units);
            // ms^-1 is taken for metres a second.
            String below = pick(units.stream().filter(unit -> !unit.equals("s")).toList());
            int first = random.nextInt(prefixes.size());
            int second = random.nextInt(prefixes.size());
            int power = random.nextInt(1, 4);
            String text = pick(List.of("%s/%s^%d", "%s %s^-%d", "%s·%s-%d", "%s per %s%d"))
                    .formatted(prefixes.get(first) + above, prefixes.get(second) + below, power);
            Unit plain = Unit.of(above + "/" + below + "^" + power);

            assertThat(Unit.of(text).convertsTo(plain)).as(text).isTrue();
            assertThat(Unit.of(text).convertsTo(Unit.of(above + "/" + below + "^" + (power + 1))))
                    .as(text)
                    .isFalse();
            assertThat(Unit.of(text).convert(Real.ONE, plain))
                    .as(text)
                    .isEqualTo(Real.of(1000).power(first - 3 - (second - 3) * power));
        }
    }

    @Test
    void convertingByWayOfAThirdUnitLosesNothing() {
        List<List<String>> kinds = List.of(
                List.of("K", "°C", "°F", "mK"),
                List.of("km/h", "mph", "ft/min", "m s⁻¹"),
                List.of("Mbps", "KiB/s", "GB a day"),
                List.of("atm", "psi", "mmHg", "N/mm²", "mbar"));
        for (int i = 0; i < TRIES; i++) {
            List<Unit> kind = pick(kinds).stream().map(Unit::of).toList();
            Unit from = pick(kind);
            Unit by = pick(kind);
            Unit to = pick(kind);
            Real value = Real.of(BigDecimal.valueOf(random.nextInt(), 3));

            assertThat(from.convertsTo(to)).isTrue();
            assertThat(by.convert(from.convert(value, by), to)).isEqualTo(from.convert(value, to));
        }
    }

    @Test
    void aPrintedExpressionReadsBackWithTheSameValue() {
        Map<String, Real> point = Map.of("x", Real.of(new BigDecimal("1.7")), "θ", Real.of(-3), "v_0", Real.of(2));
        for (int i = 0; i < 3 * TRIES; i++) {
            Expression expression = expression(4);
            String text = Printer.TEXT.print(expression);
            Real read =
                    new Parser(text, Syntax.FORMULA, ENGLISH, Set.of()).whole().value(point);
            double value = expression.value(point).toDouble();

            if (!Double.isNaN(value)) {
                assertThat(read.toDouble()).as(text).isCloseTo(value, Offset.offset(1e-9 * Math.abs(value)));
            }
        }
    }

    @Test
    void noTypedTextThrowsAndItsReadingEarnsTheSame() {
        List<String> pieces = List.of(
                "x y 1 2 0 .5 , e pi sin log max round sqrt ( ) ( ) | ^ ** ² ⁻ ₂ _ ½ ! ° - + / = < \\frac { } ' \uD835 é"
                        .split(" ", -1));
        var gap = new FormulaGap(
                List.of("2x; simplified", "y = x", "sin x; up to a constant", "x(x + 1); factored"), context("en"));
        for (int i = 0; i < 20 * TRIES; i++) {
            String typed = Stream.generate(() -> pick(pieces) + pick(List.of("", "", " ")))
                    .limit(random.nextInt(1, 7))
                    .collect(joining());
            String read = gap.readAs(typed);
            int key = random.nextInt(4);

            assertThat(gap.judge(key, typed).level())
                    .as("%s read as %s", typed, read)
                    .isEqualTo(
                            read.isEmpty()
                                    ? Fit.Level.UNREADABLE
                                    : gap.judge(key, read).level());
        }
    }

    private Expression expression(int depth) {
        if (depth == 0 || random.nextInt(5) == 0) {
            return switch (random.nextInt(4)) {
                case 0 -> Expression.of(Real.of(random.nextInt(-9, 10)).over(Real.of(random.nextInt(1, 4))));
                case 1 ->
                    pick(List.of(
                            Expression.of(Operation.E),
                            Expression.of(Operation.PI),
                            Expression.of(Real.of(10).power(12))));
                default -> new Expression.Name(pick(List.of("x", "θ", "v_0")));
            };
        }
        List<Operation> ofOne =
                List.of(Operation.NEGATE, Operation.ARCTAN, Operation.ABS, Operation.SQRT, Operation.DEGREES);
        List<Operation> ofTwo = List.of(
                Operation.SUBTRACT,
                Operation.ADD,
                Operation.MULTIPLY,
                Operation.DIVIDE,
                Operation.POWER,
                Operation.MAX);
        return random.nextInt(4) == 0
                ? Expression.of(pick(ofOne), expression(depth - 1))
                : Expression.of(pick(ofTwo), expression(depth - 1), expression(depth - 1));
    }

    private static GapContext context(String lang) {
        return new GapContext(lang, Map.of(), "", "");
    }

    private <T> T pick(List<T> from) {
        return from.get(random.nextInt(from.size()));
    }
}
