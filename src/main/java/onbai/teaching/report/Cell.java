package onbai.teaching.report;

import onbai.core.standing.Percent;
import org.jspecify.annotations.Nullable;

/**
 * A share, ready for a table.
 *
 * @param text a whole percentage without its sign, or a dash
 * @param tone its CSS classes
 */
public record Cell(String text, String tone) {
    /** In percent. At or above it, a student counts as still knowing a lesson. */
    static final int KNOWS = 80;

    private static final Cell EMPTY = new Cell("–", "none");

    public boolean isEmpty() {
        return equals(EMPTY);
    }

    public String percent() {
        return isEmpty() ? text : text + "%";
    }

    public boolean isBegun() {
        return tone.startsWith("begun");
    }

    /** Rounded down, as students see it. */
    static Cell ofScore(@Nullable Double score) {
        if (score == null) {
            return EMPTY;
        }
        int percent = Percent.of(score);
        return new Cell(Integer.toString(percent), percent < 50 ? "low" : percent < 70 ? "middling" : "high");
    }

    static Cell ofRecall(@Nullable Double recall) {
        return recall == null ? EMPTY : ofPercentRecalled(Math.round(100 * recall));
    }

    static Cell ofLesson(Stage stage, @Nullable Integer recall) {
        Cell known = recall == null ? new Cell(stage == Stage.DONE ? "✓" : "…", "unrated") : ofPercentRecalled(recall);
        return switch (stage) {
            case NEW -> EMPTY;
            case BEGUN -> new Cell(known.text, "begun " + known.tone);
            case DONE -> known;
        };
    }

    private static Cell ofPercentRecalled(long percent) {
        String tone = percent >= 90 ? "fresh" : percent >= KNOWS ? "known" : percent >= 70 ? "fading" : "faded";
        return new Cell(Long.toString(percent), tone);
    }
}
