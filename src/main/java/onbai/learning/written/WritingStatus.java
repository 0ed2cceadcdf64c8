package onbai.learning.written;

import java.math.BigDecimal;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.core.course.KeysRule;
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
        return !answers.isEmpty() && answers.get(0).answer().reopened() && !terms.termEnded();
    }

    /** The message that says why no answer is taken now, or null. Staff who reopen it mean that to hold after its closing. */
    public @Nullable String stoppedKey() {
        if (isReopened()) {
            return null;
        } else if (!answers.isEmpty() && !answers.get(0).answer().isWaiting()) {
            return "written.markedAlready";
        }
        return terms.isClosed() ? terms.closedKey() : null;
    }

    public boolean mayHandIn() {
        return stoppedKey() == null;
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

    /** It comes with the mark, unless the keys wait or they may answer again. */
    public boolean showsModel() {
        return isSettled() && terms.keysDue(true);
    }

    public boolean modelWaitsForClosing() {
        return isSettled() && !showsModel() && terms.keys() == KeysRule.AFTER_CLOSE;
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

    private boolean isSettled() {
        return !answers.isEmpty()
                && answers.get(0).mark() != null
                && !isReopened()
                && !item.content().field("why").isEmpty();
    }
}
