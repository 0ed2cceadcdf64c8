package onbai.teaching.columns;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import onbai.core.written.Points;
import onbai.platform.mail.Address;
import org.jspecify.annotations.Nullable;

/**
 * A student's score in one column.
 *
 * @param number from the class list, or empty
 * @param share from 0 to 1; null if they have none
 */
public record Score(
        long student,
        String name,
        String email,
        String number,
        @Nullable Double share) {
    /** Points, alone or over {@code outOf}, or a percentage with its sign. Empty if it is none of these, or out of range. */
    static Optional<Double> read(String typed, double outOf) {
        String text = typed.strip();
        double whole = text.endsWith("%") ? 100 : outOf;
        return Points.read(text.replaceFirst("(%|/ ?" + Pattern.quote(Points.typed(outOf)) + ")$", ""), whole)
                .filter(points -> points >= 0 && points <= whole)
                .map(points -> points / whole);
    }

    /** As its field shows it. */
    public String typed(double outOf) {
        return share == null ? "" : Points.typed(share * outOf);
    }

    /** For one that has a share. */
    public BigDecimal points(double outOf) {
        return new BigDecimal(typed(outOf));
    }

    /** An address's stand-in is kept only where nothing else would match the row when the file comes back. */
    String emailInFile() {
        return number.isEmpty() ? email : Address.shown(email);
    }

    /** What a form sends back, to say which score its sender saw. */
    public String seen() {
        return Objects.toString(share, "");
    }
}
