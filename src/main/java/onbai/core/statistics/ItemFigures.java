package onbai.core.statistics;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the first answers say of one question.
 *
 * @param facility the mean score; null without answers
 * @param discrimination the correlation of its score with the rest score; null where either never varies
 * @param commonest the wrong answer that most students gave
 * @param rival a wrong answer that clearly tracks the rest score better than the key
 */
public record ItemFigures(
        int answers,
        @Nullable Double facility,
        @Nullable Double discrimination,
        @Nullable Mistake commonest,
        @Nullable Mistake rival) {

    /** Below this, a correlation is mostly chance. */
    public static final int ENOUGH_ANSWERS = 30;

    /** One wrong answer, with how many gave it and who did first. */
    public record Mistake(int students, long firstStudent) {}

    public boolean tooFew() {
        return answers < ENOUGH_ANSWERS;
    }

    public List<String> flags() {
        return tooFew() ? List.of("too-few") : rival != null ? List.of("wrong-key") : List.of();
    }
}
