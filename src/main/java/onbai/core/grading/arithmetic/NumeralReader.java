package onbai.core.grading.arithmetic;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import onbai.core.grading.arithmetic.Expression.Numeral;

/** Reads one unsigned number of an expression: {@code 86 400}, {@code 6.02e23}, {@code 10 1/2} or {@code ¾}. */
final class NumeralReader {
    private static final String VULGAR = "[¼-¾⅐-⅞]";
    private static final String EXPONENT = "(?:[eE]([-+]?\\d++))?";

    static final Pattern START = Pattern.compile("[.,]?\\d|" + VULGAR);

    private static final Pattern WITH_FRACTION =
            Pattern.compile("(\\d++) ([1-9]\\d{0,8}+/[1-9]\\d{0,8}+)(?![\\d^]|[.,]\\d)|(\\d*+) ?(" + VULGAR + ")");
    private static final Pattern POINTED = Pattern.compile("(\\d++\\.?+\\d*+|\\.\\d++)" + EXPONENT);
    private static final Pattern MARKED = Pattern.compile("([.,]?\\d++(?:[.,]\\d++)*+)" + EXPONENT);
    private static final Pattern GROUPED =
            Pattern.compile("([.,]?\\d++(?:[., ']\\d++)*+(?:\\.(?= \\p{L}))?)" + EXPONENT);
    private static final Numerals POINT = new Numerals('.', ',');

    private NumeralReader() {}

    /** @param inList whether a comma parts values here */
    static Expression read(Cursor text, Syntax syntax, Numerals numerals, boolean inList) {
        Optional<Expression> fraction = syntax == Syntax.ARITHMETIC ? Optional.empty() : withFraction(text);
        if (fraction.isPresent()) {
            return fraction.get();
        }
        Pattern form = syntax == Syntax.ARITHMETIC || inList ? POINTED : syntax == Syntax.NUMBER ? GROUPED : MARKED;
        MatchResult found = text.take(form).orElseThrow(text::unexpected);
        String digits = found.group(1);
        // Nobody groups thousands by points in a formula.
        BigDecimal decimal = (form == GROUPED || digits.contains(",") ? numerals : POINT)
                .read(digits)
                .orElseThrow(() -> new Misread(Misread.Reason.UNEXPECTED, digits));
        String exponent = found.group(2) == null ? "0" : found.group(2);
        Real value = exponent.length() > 5 ? Real.NONE : Real.of(decimal.scaleByPowerOfTen(Integer.parseInt(exponent)));
        if (!value.exists()) {
            throw new Misread(Misread.Reason.NO_VALUE, "");
        }
        boolean pointed = decimal.scale() > 0 || digits.endsWith(".");
        int idleZeros =
                pointed ? 0 : decimal.precision() - decimal.stripTrailingZeros().precision();
        return new Numeral(value, decimal.precision(), idleZeros);
    }

    private static Optional<Expression> withFraction(Cursor text) {
        return text.sees(WITH_FRACTION).flatMap(found -> {
            int group = found.group(1) == null ? 3 : 1;
            String[] sides = Keyboards.level(found.group(group + 1)).split("/", -1);
            Expression above = whole(sides[0]);
            Expression below = whole(sides[1]);
            if (Integer.parseInt(sides[0]) >= Integer.parseInt(sides[1])) {
                return Optional.empty();
            }
            text.take(WITH_FRACTION);
            Expression fraction = Expression.of(Operation.DIVIDE, above, below);
            return Optional.of(
                    found.group(group).isEmpty()
                            ? fraction
                            : Expression.of(Operation.ADD, whole(found.group(group)), fraction)
                                    .folded(Map.of()));
        });
    }

    private static Expression whole(String digits) {
        return Expression.of(Real.of(new BigDecimal(digits)));
    }
}
