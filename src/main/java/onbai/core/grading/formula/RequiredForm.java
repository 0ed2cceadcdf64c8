package onbai.core.grading.formula;

import static java.util.stream.Collectors.toMap;
import static onbai.core.grading.arithmetic.Operation.DIVIDE;
import static onbai.core.grading.arithmetic.Operation.MULTIPLY;
import static onbai.core.grading.arithmetic.Operation.POWER;
import static onbai.core.grading.arithmetic.Operation.SQRT;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.core.course.Labelled;
import onbai.core.grading.arithmetic.Expression;
import onbai.core.grading.arithmetic.Expression.Numeral;
import onbai.core.grading.arithmetic.Real;
import onbai.core.grading.formula.Terms.Factor;

/** A way in which an answer, already known to equal the key, must be written. The key is the model of it. */
enum RequiredForm implements Labelled {
    FACTORED("maths.factorise"),
    EXPANDED("maths.expand"),
    SIMPLIFIED("maths.simplify"),
    SOLVED("maths.solve");

    /** Square factors are looked for up to its square. */
    private static final int LARGEST_ROOT = 100;

    private final String remark;

    RequiredForm(String remark) {
        this.remark = remark;
    }

    String remark() {
        return remark;
    }

    boolean fits(Statement typed, Statement key) {
        return switch (this) {
            case FACTORED -> factors(typed).equals(factors(key));
            case EXPANDED ->
                terms(typed).count() == terms(key).count()
                        && terms(typed).allMatch(RequiredForm::isMultipliedOut)
                        && isWorkedOut(typed, key);
            case SIMPLIFIED -> size(typed) <= size(key) && isWorkedOut(typed, key);
            case SOLVED -> key.subjects().stream().limit(1).anyMatch(typed.subjects()::contains);
        };
    }

    /** Whether a key can be the model. */
    boolean describes(Statement key) {
        return this != FACTORED
                ? fits(key, key)
                : key.sides().stream().anyMatch(side -> !side.isSum() && !side.is(Real.ZERO));
    }

    /** The power of each factor, whatever its sign. Numbers count only where there are no letters, as in 2^2 · 3. */
    private static Map<BigInteger, Long> factors(Statement statement) {
        boolean numbers = statement.letters().isEmpty();
        return statement.sides().stream()
                .flatMap(side -> Terms.factors(side).stream())
                .filter(factor -> numbers || !factor.base().names().isEmpty())
                .collect(toMap(factor -> unsigned(factor.base()), Factor::power, Long::sum));
    }

    private static BigInteger unsigned(Expression factor) {
        BigInteger residue = Residue.of(factor.folded(Map.of()), letter -> 0);
        return residue.min(Residue.PRIME.subtract(residue));
    }

    private static Stream<Expression> terms(Statement statement) {
        return statement.sides().stream()
                .flatMap(side -> Terms.of(side).stream())
                .filter(term -> !term.is(Real.ZERO));
    }

    private static boolean isMultipliedOut(Expression term) {
        return Terms.factors(term).stream()
                .noneMatch(factor -> factor.power() > 0 && factor.base().isSum());
    }

    private static int size(Statement statement) {
        return statement.sides().stream().mapToInt(RequiredForm::size).sum();
    }

    /** Its letters, functions and numbers. The numbers of one product are one, so that x/2 is as small as (1/2)x. */
    private static int size(Expression expression) {
        if (expression.isSum()) {
            return Terms.of(expression).stream().mapToInt(RequiredForm::size).sum();
        }
        List<Factor> factors = Terms.factors(expression);
        boolean coefficient = factors.stream()
                .anyMatch(factor ->
                        factor.base() instanceof Numeral && !factor.base().is(Real.ONE));
        int size = coefficient ? 1 : 0;
        for (Factor factor : factors) {
            Expression base = factor.base();
            if (!(base instanceof Numeral)) {
                size += (Math.abs(factor.power()) == 1 ? 0 : 1)
                        + (base.isSum() || base.is(POWER) ? 0 : 1)
                        + base.operands().stream().mapToInt(RequiredForm::size).sum();
            }
        }
        return Math.max(size, 1);
    }

    /** Whether it leaves no more arithmetic undone than the key does. */
    private static boolean isWorkedOut(Statement typed, Statement key) {
        return !hasUndone(typed) || hasUndone(key);
    }

    private static boolean hasUndone(Statement statement) {
        return statement.sides().stream().flatMap(Expression::parts).anyMatch(RequiredForm::isUndone);
    }

    /** As 2·3x, 2^3, 2x/4, sqrt(8), x + x, x·x or (x^2)^3. A power of ten is a way to write a number. */
    private static boolean isUndone(Expression part) {
        if (part.is(SQRT) && part.first() instanceof Numeral numeral) {
            return numeral.number().asInt().stream()
                    .anyMatch(whole ->
                            IntStream.rangeClosed(2, LARGEST_ROOT).anyMatch(root -> whole % (root * root) == 0));
        } else if (part.isSum()) {
            return hasRepeat(Terms.of(part).stream()
                    .map(term -> Set.copyOf(besideNumbers(term).toList())));
        } else if (!part.is(MULTIPLY) && !part.is(DIVIDE) && !part.is(POWER)) {
            return false;
        } else if ((part.is(POWER) && part.first().is(POWER))
                || hasRepeat(besideNumbers(part).map(Factor::base))) {
            return true;
        }
        List<Factor> numbers = Terms.factors(part).stream()
                .filter(factor ->
                        factor.base() instanceof Numeral && !factor.base().is(Real.ONE))
                .filter(factor ->
                        Math.abs(factor.power()) == 1 || !factor.base().is(Real.of(10)))
                .toList();
        if (numbers.size() > 2 || numbers.stream().anyMatch(factor -> Math.abs(factor.power()) != 1)) {
            return true;
        }
        return numbers.size() == 2
                && (numbers.get(0).power() == numbers.get(1).power()
                        || !areCoprime(
                                ((Numeral) numbers.get(0).base()).number(),
                                ((Numeral) numbers.get(1).base()).number()));
    }

    private static Stream<Factor> besideNumbers(Expression product) {
        return Terms.factors(product).stream().filter(factor -> !(factor.base() instanceof Numeral));
    }

    private static boolean hasRepeat(Stream<?> parts) {
        return !parts.allMatch(new HashSet<>()::add);
    }

    private static boolean areCoprime(Real one, Real other) {
        return one.isWhole()
                && other.isWhole()
                && one.value().getNumerator().gcd(other.value().getNumerator()).equals(BigInteger.ONE);
    }
}
