package onbai.authoring.exchange.bank;

import java.math.BigDecimal;

/**
 * The numbers that earn one share of a gap's mark.
 *
 * @param given the name of the drawn number that is the key, or empty if {@code value} is
 * @param tolerance either way; in percent of the key if it is {@code relative}
 */
public record SourceNumber(String given, BigDecimal value, BigDecimal tolerance, boolean relative, double percent) {
    /** Bounded, since exact arithmetic on {@code 1e999999999} would not end. */
    public static final String NUMBER =
            "[-+]?(?:[0-9]{1,40}(?:[.,](?!\\.)[0-9]{0,40})?|[.,][0-9]{1,40})(?:[eE][-+]?[0-9]{1,2})?";

    public static SourceNumber around(BigDecimal value, BigDecimal tolerance, double percent) {
        return new SourceNumber("", value, tolerance.abs(), false, percent);
    }

    public static SourceNumber between(BigDecimal low, BigDecimal high, double percent) {
        BigDecimal two = BigDecimal.valueOf(2);
        return around(low.add(high).divide(two), high.subtract(low).divide(two), percent);
    }

    public static SourceNumber drawn(String given, BigDecimal tolerance, boolean relative, double percent) {
        return new SourceNumber(given, BigDecimal.ZERO, tolerance.abs(), relative, percent);
    }

    public static BigDecimal number(String text) {
        if (!text.strip().matches(NUMBER)) {
            throw new Unfit("\"" + Remark.excerpt(text) + "\" is not a number.");
        }
        return new BigDecimal(text.strip().replace(',', '.'));
    }
}
