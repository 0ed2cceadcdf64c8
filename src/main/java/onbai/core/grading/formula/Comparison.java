package onbai.core.grading.formula;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import onbai.core.grading.arithmetic.Ball;
import onbai.core.grading.arithmetic.Expression;
import onbai.core.grading.arithmetic.Real;
import org.jspecify.annotations.Nullable;

/**
 * Whether an answer is the same function as a key, wherever the key has a value. Rational functions are settled exactly,
 * by their {@link Residue}. Others are compared at many points, with a bound on the rounding at each. What those cannot
 * show to be the same is taken to differ.
 *
 * @param key with its constants worked out, as is {@code typed}
 * @param held the letters on which a constant may depend
 */
record Comparison(Expression key, Expression typed, Sameness sameness, Map<String, Bounds> bounds, Set<String> held) {
    enum Sameness {
        EQUAL,
        UP_TO_A_CONSTANT,
        UP_TO_A_FACTOR,
        UP_TO_A_POSITIVE_FACTOR
    }

    /** Points times parts, which bounds the time. */
    private static final int WORK = 16_000;

    private static final int FEWEST_POINTS = 54;
    private static final int MOST_POINTS = 900;
    private static final int ENOUGH_AGREEING = 135;
    private static final int FEWEST_AGREEING = 5;

    /** The held letters change after this many points. */
    private static final int ROUND = 45;

    /** Of a value: a point whose rounding may be larger is no evidence. */
    private static final double PRECISE = 1e-10;

    /** The bounds on rounding are of the first order, so they get room. */
    private static final double SLACK = 4;

    /** A number with more bits than this, beside its powers of ten, is finer than the points can tell. */
    private static final int FINEST_BITS = 40;

    /** Times the rounding: how much a term must matter for its agreement to be evidence. */
    private static final double NOTICEABLE = 1e4;

    private static final Pair UNSCALED = new Pair(Ball.exact(1), Ball.exact(1));

    private record Pair(Ball key, Ball typed) {}

    boolean holds() {
        boolean proven;
        try {
            proven = residuesAgree();
        } catch (ArithmeticException dividesByZero) {
            return false;
        }
        if (Residue.decides(key)
                && Residue.decides(typed)
                && !(proven && sameness == Sameness.UP_TO_A_POSITIVE_FACTOR)) {
            return proven;
        }
        return (proven || !(hasFineNumber(key, typed) || hasFineNumber(typed, key))) && pointsAgree(proven, true);
    }

    /** Whether enough points could be found to compare anything with this key. */
    static boolean canSample(Expression key, Map<String, Bounds> bounds) {
        return Residue.decides(key)
                || new Comparison(key, key, Sameness.EQUAL, bounds, Set.of()).pointsAgree(false, false);
    }

    private boolean residuesAgree() {
        BigInteger keyHere = Residue.of(key, letter -> 0);
        BigInteger typedHere = Residue.of(typed, letter -> 0);
        if (sameness == Sameness.EQUAL) {
            return keyHere.equals(typedHere);
        }
        ToIntFunction<String> moved = letter -> held.contains(letter) ? 0 : 1;
        BigInteger keyThere = Residue.of(key, moved);
        BigInteger typedThere = Residue.of(typed, moved);
        BigInteger mismatch = sameness == Sameness.UP_TO_A_CONSTANT
                ? keyHere.subtract(typedHere).subtract(keyThere).add(typedThere)
                : keyHere.multiply(typedThere).subtract(keyThere.multiply(typedHere));
        return mismatch.mod(Residue.PRIME).signum() == 0
                && (sameness == Sameness.UP_TO_A_CONSTANT || keyHere.signum() == typedHere.signum());
    }

    /**
     * An answer may lack a value where the key has one at a single point, as x^x has at -2. So it may where
     * several letters are negative: nobody who writes sqrt(L)/sqrt(g) for sqrt(L/g) means those.
     *
     * @param proven the two are the same where both have a value, so only that is left to check
     */
    private boolean pointsAgree(boolean proven, boolean seeEveryTerm) {
        var names = new TreeSet<>(key.names());
        names.addAll(typed.names());
        List<String> letters = List.copyOf(names);
        var wanted = new Sampled(key, letters);
        var given = new Sampled(typed, letters);
        var points = new SamplePoints(letters, bounds, landmarks());
        int most = Math.max(FEWEST_POINTS, Math.min(MOST_POINTS, WORK / (wanted.size() + given.size())));
        int usable = 0;
        int agreeing = 0;
        double[] first = new double[0];
        Pair anchor = null;
        for (int i = 0; i < most && (agreeing < ENOUGH_AGREEING || wanted.hidesATerm() || given.hidesATerm()); i++) {
            double[] point = points.next();
            if (i == 0 || (i % ROUND == 0 && !held.isEmpty())) {
                first = point;
                anchor = null;
            }
            for (int letter = 0; letter < point.length; letter++) {
                point[letter] = held.contains(letters.get(letter)) ? first[letter] : point[letter];
            }
            Ball value = wanted.at(point);
            if (!value.isKnown()) {
                continue;
            }
            var here = new Pair(value, given.at(point));
            Pair compared = here.typed.isKnown() ? relative(here, anchor) : null;
            boolean lacking = here.typed.isUndefined()
                    && Arrays.stream(point).filter(at -> at < 0).count() < 2
                    && !wanted.at(points.beside(point)).isUndefined();
            if (lacking || hasOtherSign(here) || (compared != null && differs(compared))) {
                return false;
            }
            usable += isPrecise(new Pair(value, value)) ? 1 : 0;
            if (compared != null && isPrecise(compared)) {
                agreeing++;
                double noticeable = NOTICEABLE * (compared.key.radius() + compared.typed.radius());
                Pair scale = anchor == null || sameness == Sameness.UP_TO_A_CONSTANT || sameness == Sameness.EQUAL
                        ? UNSCALED
                        : anchor;
                wanted.tryTerms(noticeable / Math.abs(scale.typed.mid()));
                given.tryTerms(noticeable / Math.abs(scale.key.mid()));
            }
            anchor = isBetterAnchor(here, anchor) ? here : anchor;
        }
        return proven
                || (agreeing >= FEWEST_AGREEING
                        && 2 * agreeing >= usable
                        && !(seeEveryTerm && (wanted.hidesATerm() || given.hidesATerm())));
    }

    /** Two values that are equal if the sameness holds. A constant or a factor is found at the anchor. */
    private @Nullable Pair relative(Pair here, @Nullable Pair anchor) {
        if (sameness == Sameness.EQUAL) {
            return here;
        } else if (anchor == null) {
            return null;
        }
        return sameness == Sameness.UP_TO_A_CONSTANT
                ? new Pair(here.key.minus(anchor.key), here.typed.minus(anchor.typed))
                : new Pair(here.key.times(anchor.typed), here.typed.times(anchor.key));
    }

    private boolean isBetterAnchor(Pair here, @Nullable Pair anchor) {
        if (!here.typed.isKnown()) {
            return false;
        } else if (sameness == Sameness.UP_TO_A_CONSTANT) {
            return anchor == null
                    || here.key.radius() + here.typed.radius() < anchor.key.radius() + anchor.typed.radius();
        }
        return anchor == null
                && Stream.of(here.key, here.typed)
                        .allMatch(ball -> ball.radius() < PRECISE / 100 * Math.abs(ball.mid()));
    }

    private boolean hasOtherSign(Pair here) {
        return sameness == Sameness.UP_TO_A_POSITIVE_FACTOR
                && !here.key.mayBeZero()
                && !here.typed.mayBeZero()
                && (here.key.mid() < 0) != (here.typed.mid() < 0);
    }

    private static boolean differs(Pair pair) {
        return Math.abs(pair.key.mid() - pair.typed.mid()) > SLACK * (pair.key.radius() + pair.typed.radius());
    }

    /** Beside a key of exactly 0 the rounding must be small, yet not so small that it comes from an underflow. */
    private static boolean isPrecise(Pair pair) {
        double rounding = pair.key.radius() + pair.typed.radius();
        boolean zero = pair.key.mid() == 0 && pair.key.radius() == 0;
        return rounding <= PRECISE * Math.abs(pair.key.mid()) || (zero && rounding < PRECISE && rounding > 1e-100);
    }

    private double[] landmarks() {
        return Stream.concat(key.numbers(), typed.numbers())
                .mapToDouble(number -> Math.abs(number.toDouble()))
                .filter(size -> size > 0)
                .distinct()
                .toArray();
    }

    private static boolean hasFineNumber(Expression one, Expression other) {
        List<Real> shared = other.numbers().map(Real::abs).toList();
        return one.numbers()
                .filter(number -> number.isExact() && !shared.contains(number.abs()))
                .flatMap(number ->
                        Stream.of(number.value().getNumerator(), number.value().getDenominator()))
                .anyMatch(whole -> whole.bitLength() > FINEST_BITS
                        && whole.divide(whole.gcd(BigInteger.TEN.pow(whole.bitLength())))
                                        .bitLength()
                                > FINEST_BITS);
    }
}
