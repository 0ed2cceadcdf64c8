package onbai.core.written;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** A number of points as people type it. */
public final class Points {
    /** With a third decimal, "1,000" could be one or a thousand. */
    private static final Pattern TYPED = Pattern.compile("[-+]?(?:\\d{1,5}(?:[.,]\\d{1,2})?|[.,]\\d{1,2})");

    private Points() {}

    public static Optional<Double> read(String typed) {
        return Optional.of(typed.strip().replace('−', '-'))
                .filter(TYPED.asMatchPredicate())
                .map(number -> Double.parseDouble(number.replace(',', '.')) + 0.0);
    }

    /** For a field, without the noise of a share times its points. */
    public static String typed(double points) {
        return BigDecimal.valueOf(Math.round(points * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
