package onbai.core.written;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Pattern;

/** A number of points as people type it. */
public final class Points {
    private static final Pattern TYPED = Pattern.compile("[-+]?(?:\\d{1,5}(?:[.,]\\d{1,20})?|[.,]\\d{1,20})");
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d?[.,]\\d{3}");
    private static final int DECIMALS = 7;

    private Points() {}

    /** "1,000" is refused where a thousand is within {@code most}, since it could then mean either. It checks no range. */
    public static Optional<Double> read(String typed, double most) {
        String text = typed.strip().replace('−', '-');
        if (!TYPED.matcher(text).matches()) {
            return Optional.empty();
        }
        double points = Double.parseDouble(text.replace(',', '.')) + 0.0;
        boolean ambiguous = THOUSANDS.matcher(text).matches() && Math.round(Math.abs(points) * 1_000) <= most;
        return ambiguous ? Optional.empty() : Optional.of(points);
    }

    /** So that 0.1 and 0.2 make 0.3. */
    static BigDecimal rounded(double points) {
        return BigDecimal.valueOf(points).setScale(DECIMALS, RoundingMode.HALF_UP);
    }

    /** For a field, without the noise of a share times its points. */
    public static String typed(double points) {
        return rounded(points).stripTrailingZeros().toPlainString();
    }
}
