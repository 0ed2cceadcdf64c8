package onbai.learning.checkpoint;

import java.time.Instant;
import onbai.catalog.LiveItem;
import onbai.core.standing.Answer;
import onbai.platform.web.Refusal;

/** Where a student saves the answer to one question of an attempt. {@code item} is as it is asked there. */
record AnswerSlot(long student, LiveItem item, int number, int position, long seed, Instant startedAt) {

    boolean isCode() {
        return item.kind() == Answer.Kind.CODE;
    }

    boolean isWritten() {
        return item.kind() == Answer.Kind.WRITTEN;
    }

    /** For a route that only questions of this kind have. */
    AnswerSlot require(Answer.Kind kind) {
        if (item.kind() != kind) {
            throw Refusal.notFound();
        }
        return this;
    }
}
