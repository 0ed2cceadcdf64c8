package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import onbai.core.grading.Grade;
import onbai.core.standing.Percent;
import onbai.learning.practice.Question;
import org.jspecify.annotations.Nullable;

/**
 * One question of an {@link AttemptView}.
 *
 * @param grade null until the attempt is submitted, and while verdicts wait for the keys
 * @param passage where a missed question is taught
 * @param code null unless it asks for a program
 * @param written null unless a person marks it
 */
public record QuestionView(
        int position,
        Question question,
        Receipt receipt,
        @Nullable Grade grade,
        @Nullable Link passage,
        boolean regraded,
        double points,
        AskedPrograms.@Nullable CodeView code,
        AskedWritings.@Nullable WritingView written) {

    public record Link(String title, String url) {}
    /** Its type's template shows it. */
    public boolean isPlain() {
        return code == null && written == null;
    }

    /** A model answer comes with the keys, and not before the mark. */
    public boolean showsModel() {
        return written != null && !written.awaitsMarker() && !question.whyHtml().isEmpty();
    }

    public boolean missed() {
        return grade != null && !grade.verdict().earnsCredit();
    }

    public String labelKey() {
        return Question.labelKey(question.showing().item());
    }

    public String verdictKey() {
        return "checkpoint."
                + (receipt.answered() ? requireNonNull(grade).verdict().label() : "unanswered");
    }

    public BigDecimal percent() {
        return Percent.of(requireNonNull(grade).score());
    }
}
