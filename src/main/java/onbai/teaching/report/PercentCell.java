package onbai.teaching.report;

import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import java.math.BigDecimal;
import onbai.core.standing.Percent;
import onbai.platform.web.Frame;
import onbai.teaching.report.LessonStates.Stage;
import org.jspecify.annotations.Nullable;

/**
 * A share, ready for a table or a file. Templates print it as {@code text}, or with its sign as {@code percent}.
 *
 * @param value in percent
 * @param symbol stands in where there is no value
 * @param tone its CSS classes
 */
public record PercentCell(@Nullable BigDecimal value, String symbol, String tone) {
    /** In percent. At or above it, a student counts as still knowing a lesson. */
    static final int KNOWS = 80;

    private static final PercentCell EMPTY = new PercentCell(null, "–", "none");

    @TemplateExtension
    static String text(PercentCell cell, @TemplateAttribute(Frame.ATTRIBUTE) Object frame) {
        BigDecimal value = cell.value;
        return value == null ? cell.symbol : ((Frame) frame).language().decimal(value);
    }

    @TemplateExtension
    static String percent(PercentCell cell, @TemplateAttribute(Frame.ATTRIBUTE) Object frame) {
        return text(cell, frame) + (cell.value == null ? "" : "%");
    }

    public boolean isEmpty() {
        return equals(EMPTY);
    }

    public boolean isBegun() {
        return tone.startsWith("begun");
    }

    static PercentCell ofScore(@Nullable Double score) {
        return score == null
                ? EMPTY
                : new PercentCell(
                        Percent.of(score),
                        "",
                        Percent.reaches(score, 70) ? "high" : Percent.reaches(score, 50) ? "middling" : "low");
    }

    public boolean isPending() {
        return tone.equals("pending");
    }

    /** Work that waits for a run or a marker, with the score of any earlier attempt. */
    static PercentCell ofPending(@Nullable Double score) {
        return new PercentCell(ofScore(score).value, "", "pending");
    }

    /** An estimate, so it has no decimals. */
    static PercentCell ofRecall(@Nullable Double recall) {
        return recall == null ? EMPTY : ofPercentRecalled(Math.round(100 * recall));
    }

    static PercentCell ofLesson(Stage stage, @Nullable Integer recall) {
        PercentCell known = recall == null
                ? new PercentCell(null, stage == Stage.DONE ? "✓" : "…", "unrated")
                : ofPercentRecalled(recall);
        return switch (stage) {
            case NEW -> EMPTY;
            case BEGUN -> new PercentCell(known.value, known.symbol, "begun " + known.tone);
            case DONE -> known;
        };
    }

    private static PercentCell ofPercentRecalled(long percent) {
        String tone = percent >= 90 ? "fresh" : percent >= KNOWS ? "known" : percent >= 70 ? "fading" : "faded";
        return new PercentCell(BigDecimal.valueOf(percent), "", tone);
    }
}
