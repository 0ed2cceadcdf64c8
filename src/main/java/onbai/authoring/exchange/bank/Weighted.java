package onbai.authoring.exchange.bank;

import static java.util.regex.Matcher.quoteReplacement;

import com.google.common.primitives.Doubles;
import java.util.List;

/**
 * An answer that a question lists.
 *
 * @param percent of the mark that it earns; may be negative
 */
public record Weighted(Text text, double percent, Text feedback) {
    public Weighted(Text text, boolean right, Text feedback) {
        this(text, right ? 100 : 0, feedback);
    }

    public boolean isRight() {
        return isFull(percent);
    }

    /** Moodle stores three thirds as 99.99999. */
    public static boolean isFull(double percent) {
        return percent > 99.9;
    }

    public static void requireRight(List<Weighted> answers) {
        if (answers.stream().noneMatch(Weighted::isRight)) {
            throw Unfit.noFullMark();
        }
    }

    /** The right options share the mark equally, and each wrong tick cancels a right one. */
    public static List<Weighted> cancelling(List<Weighted> options) {
        long right = options.stream().filter(option -> option.percent > 0).count();
        return options.stream()
                .map(option ->
                        new Weighted(option.text, (option.percent > 0 ? 100.0 : -100.0) / right, option.feedback))
                .toList();
    }

    /** For an explanation that gathers the feedback on several answers. */
    public Text feedbackAfter(String label) {
        return feedback.with(feedback.source()
                .replaceFirst(
                        "^(?:<(?:p|div)\\b[^<>]*+>){0,3}", "$0" + quoteReplacement(feedback.quote(label + ": "))));
    }

    public static double parsePercent(String number) {
        Double percent = Doubles.tryParse(number.strip().replace(',', '.'));
        if (percent == null || !Double.isFinite(percent)) {
            throw new Unfit("\"" + number + "\" is no percentage of the mark.");
        }
        return percent;
    }
}
