package onbai.teaching.marking;

import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import onbai.core.course.Prose;
import onbai.core.written.Points;
import onbai.core.written.Rubric;
import onbai.learning.written.GivenMark;
import onbai.learning.written.HandedIn;
import onbai.learning.written.WrittenAnswer;
import org.jspecify.annotations.Nullable;

/**
 * One answer as its marker sees it.
 *
 * @param student their name, or null while names are hidden
 * @param frozen its cohort is archived
 * @param latePenalty in percent, and perhaps 0; null unless it was handed in after its student's due date
 * @param earlierPrompt the question as its student saw it, if that differs from today's
 * @param marks oldest first
 * @param suggested the mark of an answer that is the same, for one that has none
 * @param peers how many others would get the same mark
 * @param variants how some of those are spelt
 * @param comments to reuse
 * @param counts of all the item's answers in view, with this one
 */
public record MarkingSheet(
        MarkedItem item,
        HandedIn handedIn,
        @Nullable String student,
        boolean frozen,
        boolean mayReopen,
        @Nullable BigDecimal latePenalty,
        @Nullable Prose earlierPrompt,
        List<GivenMark> marks,
        @Nullable GivenMark suggested,
        int peers,
        List<String> variants,
        List<String> comments,
        ClassAnswers.Counts counts) {

    public WrittenAnswer answer() {
        return handedIn.answer();
    }

    public String url() {
        return item.answerUrl(answer().id());
    }

    public String studentUrl() {
        return item.room().url("/students/" + answer().accountId());
    }

    public String reopenUrl() {
        return item.url("/answers/" + answer().id() + "/reopen");
    }

    public boolean mayMark() {
        return !frozen && !answer().isReplaced();
    }

    /** The id of the mark that a new one would replace, or 0. */
    public long seen() {
        return marks.isEmpty() ? 0 : marks.get(marks.size() - 1).id();
    }

    public boolean isTicked(Rubric.Line line) {
        return ticked().contains(line);
    }

    /** Empty where the ticked lines say it all. */
    public String typedPoints() {
        return shown().map(mark ->
                        Points.typed(mark.marking().score() * item.rubric().outOf()))
                .filter(points -> ticked().isEmpty()
                        || !points.equals(Points.typed(item.rubric().total(ticked()))))
                .orElse("");
    }

    public String comment() {
        return shown().map(GivenMark::comment).orElse("");
    }

    private List<Rubric.Line> ticked() {
        return shown().stream()
                .flatMap(mark -> mark.lines().stream())
                .flatMap(line -> item.rubric().find(line.key()).stream())
                .toList();
    }

    private Optional<GivenMark> shown() {
        return Optional.ofNullable(Iterables.getLast(marks, suggested));
    }
}
