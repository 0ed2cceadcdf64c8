package onbai.core.grading.formula;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.math.BigInteger;
import java.util.List;
import java.util.function.ToIntFunction;
import onbai.core.grading.arithmetic.Expression;
import onbai.core.grading.arithmetic.Expression.Applied;
import onbai.core.grading.arithmetic.Expression.Name;
import onbai.core.grading.arithmetic.Expression.Numeral;
import onbai.core.grading.arithmetic.Operation;

/**
 * An expression's value modulo a 127-bit prime, with a hash for each letter. Nothing is rounded, so two rational
 * functions have one residue just when they are equal, but for a chance below 2^-90 (the Schwartz-Zippel lemma). Any
 * other function is a hash of its operands: equal residues still prove equality, but unequal ones prove nothing.
 */
final class Residue {
    static final BigInteger PRIME = new BigInteger("5851f42d4c957f2d14057b7ef767814f", 16).nextProbablePrime();

    private Residue() {}

    /**
     * @param folded an expression whose constants are worked out
     * @param place which of its hashes a letter takes
     * @throws ArithmeticException if it divides by something that is always zero
     */
    static BigInteger of(Expression folded, ToIntFunction<String> place) {
        if (folded instanceof Name name) {
            return hash(name.name() + " " + place.applyAsInt(name.name()), List.of());
        } else if (folded instanceof Numeral numeral) {
            return quotient(
                    numeral.number().value().getNumerator(),
                    numeral.number().value().getDenominator());
        }
        Operation operation = ((Applied) folded).operation();
        List<BigInteger> of =
                folded.operands().stream().map(operand -> of(operand, place)).toList();
        return switch (operation) {
            case ADD -> of.get(0).add(of.get(1)).mod(PRIME);
            case SUBTRACT -> of.get(0).subtract(of.get(1)).mod(PRIME);
            case NEGATE -> of.get(0).negate().mod(PRIME);
            case MULTIPLY -> of.get(0).multiply(of.get(1)).mod(PRIME);
            case DIVIDE -> quotient(of.get(0), of.get(1));
            case EXP -> hash(Operation.POWER.name(), List.of(hash(Operation.E.name(), List.of()), of.get(0)));
            default ->
                isWholePower(folded)
                        ? of.get(0)
                                .modPow(
                                        BigInteger.valueOf(((Numeral) folded.second())
                                                .number()
                                                .asInt()
                                                .orElseThrow()),
                                        PRIME)
                        : hash(operation.name(), of);
        };
    }

    /** Whether its residue settles equality both ways. No polynomial has π as a root, so π is as good as a letter. */
    static boolean decides(Expression folded) {
        return folded.parts()
                .allMatch(part -> part instanceof Applied applied
                        ? switch (applied.operation()) {
                            case ADD, SUBTRACT, NEGATE, MULTIPLY, DIVIDE, PI, E -> true;
                            default -> isWholePower(part);
                        }
                        : !(part instanceof Numeral numeral) || numeral.number().isExact());
    }

    private static boolean isWholePower(Expression part) {
        return part.is(Operation.POWER)
                && part.second() instanceof Numeral exponent
                && exponent.number().asInt().isPresent();
    }

    private static BigInteger quotient(BigInteger above, BigInteger below) {
        return (below.equals(BigInteger.ONE) ? above : above.multiply(below.modInverse(PRIME))).mod(PRIME);
    }

    private static BigInteger hash(String name, List<BigInteger> operands) {
        Hasher hasher = Hashing.murmur3_128().newHasher().putString(name, UTF_8);
        operands.forEach(operand -> hasher.putBytes(operand.toByteArray()).putChar(','));
        return new BigInteger(1, hasher.hash().asBytes()).mod(PRIME);
    }
}
