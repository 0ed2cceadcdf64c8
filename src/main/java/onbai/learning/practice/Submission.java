package onbai.learning.practice;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import onbai.core.scheduling.Schedule;
import onbai.learning.record.History;
import onbai.learning.record.IdempotencyKey;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * One try at an item.
 *
 * @param variant the signed seed that the item was shown with
 * @param revealed the student asked for the answer instead of giving one
 * @param round how many reviews the item had when it was shown, {@link #LATER_TRY} or {@link #OFF_SCHEDULE}. Null where the page could not
 *     know: the try is then a review if the item is new or due.
 * @param idempotencyKey submissions that share one are a single attempt
 */
public record Submission(
        List<String> answer,
        @Nullable String variant,
        boolean hinted,
        boolean revealed,
        @Nullable Integer round,
        @Nullable String idempotencyKey) {

    /** The round of any try after the first of a showing. It matches no count, so it is never a review. */
    static final int LATER_TRY = -1;

    /** The round of every try in "Practise". It is no review even of a new item. */
    static final int OFF_SCHEDULE = -2;

    private static final int MAX_PARTS = 200;
    private static final int MAX_PART_LENGTH = 2_000;

    public Submission {
        IdempotencyKey.check(idempotencyKey);
        answer = checked(answer);
    }

    /** Only the first try of a showing is a review, so a card rated in two tabs is reviewed once. */
    boolean isReview(History history, Instant now) {
        Schedule schedule = history.state().schedule();
        if (round == null) {
            return history.planner().isDue(schedule, now);
        }
        return round != OFF_SCHEDULE && (schedule == null || round == schedule.reviews());
    }

    boolean isOffSchedule() {
        return round != null && round == OFF_SCHEDULE;
    }

    /** Holds any answer to the limits, and takes a null part as an empty one. */
    public static List<String> checked(List<String> answer) {
        if (answer.size() > MAX_PARTS
                || answer.stream().anyMatch(part -> part != null && part.length() > MAX_PART_LENGTH)) {
            throw Refusal.invalid("practice.tooLong", MAX_PARTS, MAX_PART_LENGTH);
        }
        return answer.stream().map(part -> Objects.requireNonNullElse(part, "")).toList();
    }
}
