package onbai.learning.record;

import static java.util.Objects.requireNonNull;

import onbai.catalog.LiveItem;
import org.jspecify.annotations.Nullable;

/** One learner and one item. A card may belong to no course. */
public record ItemKey(long accountId, @Nullable Long courseId, long itemId) {

    public static ItemKey of(long account, LiveItem item) {
        return new ItemKey(account, item.course().id(), item.id());
    }

    /** Of one of the learner's own cards. */
    public static ItemKey ofCard(long account, long card) {
        return new ItemKey(account, null, card);
    }

    WorkKey in(Work work) {
        return WorkKey.of(accountId, requireNonNull(courseId), work);
    }
}
