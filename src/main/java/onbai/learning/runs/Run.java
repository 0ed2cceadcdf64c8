package onbai.learning.runs;

import java.time.Instant;
import java.util.List;
import onbai.learning.record.ItemKey;
import onbai.platform.database.StoredJson;
import org.jspecify.annotations.Nullable;

/**
 * A program or an experiment, sent to be run on one version of its item.
 *
 * @param answerNumber of the answer that it judges; null for a trial
 * @param result as JSON; null while it waits, and for good if it is {@code lost}
 * @param lost the runner failed, so it counts for nothing
 */
public record Run(
        long id,
        long accountId,
        long courseId,
        long itemId,
        long itemVersionId,
        Purpose purpose,
        List<String> input,
        @Nullable Integer answerNumber,
        @Nullable Long regradeId,
        Instant sentAt,
        long jobId,
        @Nullable String result,
        boolean lost) {

    public enum Purpose {
        /** It hands nothing in. */
        TRIAL,
        SUBMISSION,
        /** An earlier submission, run again on a newer version. It can only raise that answer's score. */
        REGRADE
    }

    public boolean isWaiting() {
        return result == null && !lost;
    }

    public <T> @Nullable T result(Class<T> type) {
        return result == null ? null : StoredJson.read(result, type);
    }

    ItemKey key() {
        return new ItemKey(accountId, courseId, itemId);
    }
}
