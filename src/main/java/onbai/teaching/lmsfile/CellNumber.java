package onbai.teaching.lmsfile;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;
import onbai.core.standing.Percent;
import onbai.core.written.Points;

/** A number of points in an LMS's file. */
final class CellNumber {
    static final int MOST_POINTS = 10_000;

    /** Canvas always writes two decimals, and may group thousands in the reader's way. */
    private static final Pattern GROUP = Pattern.compile("(?<=^\\d{1,2})[.,\\h](?=\\d{3}[.,]\\d{2}$)");

    private static final int DECIMALS_OF_AN_LMS = 2;

    private CellNumber() {}

    /** Empty for "1,000" too, which could be one or a thousand. */
    static Optional<BigDecimal> read(String cell) {
        return Points.read(GROUP.matcher(cell.strip()).replaceFirst(""), MOST_POINTS)
                .map(points -> new BigDecimal(Points.typed(points)));
    }

    /** Whether it is some number, even one that {@link #read} cannot settle. */
    static boolean isOne(String cell) {
        return cell.strip().matches("[-+]?[.,]?\\d[\\d.,\\h]*");
    }

    /**
     * The gradebook's percentage of the maximum. But where the score is a round number of those points, it is that number:
     * 17 of 30 is shown as 56.6%, and must not arrive as 16.98. Either way, it gives the gradebook's percentage again.
     */
    static BigDecimal of(double score, BigDecimal maximum) {
        BigDecimal points = Percent.ofPoints(score * maximum.doubleValue()).stripTrailingZeros();
        boolean round = maximum.compareTo(Destination.PERCENT) != 0
                && points.scale() <= DECIMALS_OF_AN_LMS
                && Percent.isSame(points.doubleValue() / maximum.doubleValue(), score);
        return round ? points : Percent.of(score).multiply(maximum).movePointLeft(2);
    }

    /** With a point, which both imports read in every language. */
    static String written(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
