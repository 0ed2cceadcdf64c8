package onbai.learning.written;

import java.time.Instant;
import java.util.List;
import onbai.core.course.Labelled;
import onbai.core.written.Writing;
import onbai.learning.record.ItemKey;
import org.jspecify.annotations.Nullable;

/**
 * An answer that was handed in for a person to mark.
 *
 * @param attemptId of the checkpoint attempt that it belongs to
 * @param secondLook why its student asked for one, if they have
 * @param queried it has yet to get that second look
 * @param reopened its student may hand in another
 */
public record WrittenAnswer(
        long id,
        long accountId,
        long courseId,
        long itemId,
        int answerNumber,
        long itemVersionId,
        @Nullable Long attemptId,
        Instant answeredAt,
        List<String> parts,
        State state,
        String samenessHash,
        @Nullable String secondLook,
        boolean queried,
        boolean reopened) {

    public enum State implements Labelled {
        WAITING,
        /** By a later answer, before it was marked. */
        REPLACED,
        /** Its latest mark is kept from its student. */
        HELD,
        RELEASED
    }

    public Writing writing() {
        return Writing.ofParts(parts);
    }

    public boolean isWaiting() {
        return state == State.WAITING;
    }

    public boolean isReplaced() {
        return state == State.REPLACED;
    }

    public boolean isHeld() {
        return state == State.HELD;
    }

    public String url() {
        return "/written-answers/" + id;
    }

    /** {@code number} counts from 1. */
    public String fileUrl(int number) {
        return url() + "/files/" + number;
    }

    ItemKey key() {
        return new ItemKey(accountId, courseId, itemId);
    }
}
