package onbai.authoring.exchange.moodle;

import com.google.common.primitives.Doubles;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;

/**
 * An answer that a question lists.
 *
 * @param percent of the mark that it earns; may be negative
 */
record Weighted(Text text, double percent, Text feedback) {

    /** Moodle stores three thirds as 99.99999. */
    boolean isRight() {
        return percent > 99.9;
    }

    static double percent(String number) {
        Double percent = Doubles.tryParse(number.strip().replace(',', '.'));
        if (percent == null) {
            throw new Unfit("\"" + number + "\" is no percentage of the mark.");
        }
        return percent;
    }
}
