package onbai.learning.written;

import java.math.BigDecimal;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.core.standing.Mark;
import onbai.core.standing.Percent;
import onbai.core.written.Writing;
import onbai.learning.schedule.Terms;
import onbai.people.files.PersonalFile;
import org.jspecify.annotations.Nullable;

/**
 * Where one student stands with one written item of a lesson.
 *
 * @param answers those that were not replaced, newest first
 * @param counted what it brings to their grade
 */
public record WritingStatus(
        LiveItem item,
        Terms terms,
        Writing draft,
        int revision,
        List<PersonalFile> draftFiles,
        List<HandedIn> answers,
        Mark counted) {

    public @Nullable HandedIn latest() {
        return answers.isEmpty() ? null : answers.get(0);
    }

    public List<HandedIn> earlier() {
        return answers.subList(Math.min(1, answers.size()), answers.size());
    }

    public boolean isReopened() {
        return turn().isReopened();
    }

    public @Nullable String stoppedKey() {
        return turn().stoppedKey();
    }

    public boolean mayHandIn() {
        return turn().mayHandIn();
    }

    /** Whether the latest answer would be passed over for a new one. */
    public boolean replaces() {
        return !answers.isEmpty() && answers.get(0).answer().isWaiting();
    }

    public boolean mayAskAgain() {
        return !terms.termEnded();
    }

    public boolean hasChanges() {
        return answers.isEmpty()
                ? !draft.isEmpty()
                : !draft.equals(answers.get(0).answer().writing());
    }

    /** Whether what is handed in now pays a penalty. */
    public boolean isPenalised() {
        return terms.dates().isLate(terms.now()) && terms.dates().latePenalty() > 0;
    }

    public boolean showsModel() {
        return turn().showsModel();
    }

    public boolean modelWaitsForClosing() {
        return turn().modelWaitsForClosing();
    }

    /** The score that counts, where it is not simply the latest mark's. */
    public @Nullable BigDecimal countedPercent() {
        Double score = counted.score();
        GivenMark mark = answers.isEmpty() ? null : answers.get(0).mark();
        return score == null
                        || (mark != null && Percent.isSame(score, mark.marking().score()))
                ? null
                : Percent.of(score);
    }

    private WritingTurn turn() {
        HandedIn last = latest();
        return new WritingTurn(
                item,
                terms,
                last == null
                        ? WritingTurn.Latest.NONE
                        : new WritingTurn.Latest(
                                !last.answer().isWaiting(),
                                last.mark() != null,
                                last.answer().reopened()));
    }
}
