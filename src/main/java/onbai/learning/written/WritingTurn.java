package onbai.learning.written;

import onbai.catalog.LiveItem;
import onbai.core.course.KeysRule;
import onbai.learning.schedule.Terms;
import org.jspecify.annotations.Nullable;

/** Whether a student may hand in a written item of a lesson, and see its model answer. */
public record WritingTurn(LiveItem item, Terms terms, Latest latest) {

    /**
     * How far their latest answer has come.
     *
     * @param marked whether or not they may see the mark
     * @param released they may see one
     */
    public record Latest(boolean marked, boolean released, boolean reopened) {
        static final Latest NONE = new Latest(false, false, false);
    }

    boolean isReopened() {
        return latest.reopened() && !terms.termEnded();
    }

    /** The message that says why no answer is taken now, or null. Staff who reopen it mean that to hold after its closing. */
    @Nullable
    String stoppedKey() {
        if (isReopened()) {
            return null;
        } else if (latest.marked()) {
            return "written.markedAlready";
        }
        return terms.isClosed() ? terms.closedKey() : null;
    }

    public boolean mayHandIn() {
        return stoppedKey() == null;
    }

    /** It comes with the mark, unless the keys wait or they may answer again. */
    public boolean showsModel() {
        return isSettled() && terms.keysDue(true);
    }

    boolean modelWaitsForClosing() {
        return isSettled() && !showsModel() && terms.keys() == KeysRule.AFTER_CLOSE;
    }

    private boolean isSettled() {
        return latest.released()
                && !isReopened()
                && !item.content().field("why").isEmpty();
    }
}
