package onbai.teaching.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import onbai.catalog.LiveItem;
import onbai.core.grading.AnswerForm;
import onbai.core.grading.Showing;
import onbai.core.standing.Percent;
import onbai.core.statistics.ItemFigures;
import onbai.learning.exercise.Task;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import org.jspecify.annotations.Nullable;

/** The analysis of one question, and what it calls for. {@code lostRuns} counts programs of the whole course. */
public record QuestionFigures(LiveItem item, ItemFigures figures, boolean awaitsRegrade, int lostRuns) {
    private static final int COMMON_STUDENTS = 3;
    private static final double COMMON_SHARE = 0.2;
    private static final double HARD = 0.3;
    private static final int EXCERPT_LENGTH = 140;
    private static final String NO_FIGURE = "–";

    /** The most pressing first. */
    public enum Concern {
        LOST_RUNS,
        REGRADE,
        WRONG_KEY,
        COMMON_ANSWER,
        BACKWARDS,
        HARD;

        public String titleKey() {
            return "regrade.concern_" + name().toLowerCase(Locale.ROOT);
        }

        public String tone() {
            return this == LOST_RUNS || this == REGRADE || this == WRONG_KEY ? "bad" : "warn";
        }
    }

    public @Nullable Concern concern() {
        ItemFigures.Mistake common = figures.commonest();
        Double discrimination = figures.discrimination();
        if (lostRuns > 0) {
            return Concern.LOST_RUNS;
        } else if (awaitsRegrade) {
            return Concern.REGRADE;
        } else if (figures.rival() != null) {
            return Concern.WRONG_KEY;
        } else if (common != null
                && item.type().answerForm(item.content()) == AnswerForm.WORDS
                && common.students() >= Math.max(COMMON_STUDENTS, COMMON_SHARE * figures.answers())) {
            return Concern.COMMON_ANSWER;
        } else if (figures.tooFew()) {
            return null;
        } else if (discrimination != null && discrimination * Math.sqrt(figures.answers()) < -2) {
            // Two standard errors below none.
            return Concern.BACKWARDS;
        }
        return requireNonNull(figures.facility()) < HARD ? Concern.HARD : null;
    }

    /** The wrong answer that its concern is about. */
    ItemFigures.@Nullable Mistake mistake() {
        return figures.rival() != null ? figures.rival() : figures.commonest();
    }

    public Typeset prompt() {
        if (item.kind().isRun()) {
            return Typeset.verbatim(Task.title(item.content()));
        }
        Showing asked = item.showingFrom(0);
        String text = asked.fill(item.content().prompt().text());
        return Typeset.of(asked, text.isBlank() ? item.publicId() : text);
    }

    public Typeset excerpt() {
        return prompt().cut(EXCERPT_LENGTH);
    }

    public Typeset quoting(String text) {
        return Typeset.quoting(item.showingFrom(0), text);
    }

    public String facility(Language language) {
        Double facility = figures.facility();
        // Answer sheets keep scores as floats, in which 0.7 is a trifle less, and would be cut down to 69.9%.
        return facility == null ? NO_FIGURE : language.decimal(Percent.of(Math.round(facility * 1e6) / 1e6)) + "%";
    }

    /** Rounded first, or a trifle below zero would show as "-0.00". */
    public String discrimination(Language language) {
        Double discrimination = figures.discrimination();
        return discrimination == null || figures.tooFew()
                ? NO_FIGURE
                : language.text("regrade.correlation", Math.round(discrimination * 100) / 100.0);
    }

    public String action(String name) {
        return page() + "/" + name;
    }

    public String page() {
        return page(item);
    }

    /** Its address under {@link onbai.teaching.classes.Classroom#url}. */
    static String page(LiveItem item) {
        return "/questions/" + LocalPath.segment(item.publicId());
    }
}
