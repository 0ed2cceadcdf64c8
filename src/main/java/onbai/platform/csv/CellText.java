package onbai.platform.csv;

import com.google.common.base.Strings;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;

/** What a cell of a workbook means, as text. A number's format counts where it changes the meaning, and never rounds. */
final class CellText {
    /** A spreadsheet keeps 15 digits. Any others are the noise of binary fractions. */
    private static final MathContext DIGITS = new MathContext(15);

    private static final double FIRST_ROUNDED = 1e15;
    private static final double LAST_DAY = 2_958_465;
    private static final int LONGEST_FORMAT = 255;

    /** Quoted or escaped text, padding, and colours or languages in brackets. */
    private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^]]*]");

    private static final Pattern DATE = Pattern.compile("[dmyh]", Pattern.CASE_INSENSITIVE);

    /** As in {@code 000000} or {@code "SV"0000}, with which a sheet shows an ID that it keeps as a number. */
    private static final Pattern ID = Pattern.compile("(?:\"([\\p{L}\\d-]+)\")?(0{2,})");

    private CellText() {}

    static String of(Cell cell) {
        if (cell.getValue() instanceof BigDecimal number) {
            return number(cell, number.doubleValue());
        } else if (cell.getRawValue() == null && cell.getFormula() != null) {
            // No program has worked it out yet, so it must not pass for an empty cell.
            return "=" + cell.getFormula();
        }
        return cell.getText().replace("_x000D_", "");
    }

    private static String number(Cell cell, double value) {
        if (Math.abs(value) >= FIRST_ROUNDED) {
            // Its last digits are lost, which this form tells whoever reads it as an ID.
            return String.format(Locale.ROOT, "%.14E", value);
        }
        BigDecimal number = BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros();
        String given = Strings.nullToEmpty(cell.getDataFormatString());
        String format = given.length() > LONGEST_FORMAT ? "" : given;
        String codes = LITERAL.matcher(format).replaceAll("");
        Matcher id = ID.matcher(format);
        if (codes.contains("%")) {
            return number.movePointRight(2).toPlainString() + "%";
        } else if (DATE.matcher(codes).find() && value >= 0 && value <= LAST_DAY) {
            // Such as a score of 7/10 that the sheet took for a day.
            return cell.asDate().toLocalDate().toString();
        } else if (id.matches() && number.scale() <= 0 && value >= 0) {
            return Strings.nullToEmpty(id.group(1))
                    + Strings.padStart(number.toPlainString(), id.group(2).length(), '0');
        }
        return number.toPlainString();
    }
}
