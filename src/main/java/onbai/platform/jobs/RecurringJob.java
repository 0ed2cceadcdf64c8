package onbai.platform.jobs;

import java.time.Duration;
import java.time.Instant;

/**
 * A job that enqueues itself once in each period, however many replicas there are. Periods are counted from the epoch,
 * so a day begins at midnight UTC. The payload is the period's start. Periods when the site was down are skipped.
 */
public interface RecurringJob extends JobHandler<Instant> {

    /** From some seconds to a week. */
    Duration every();

    /** Asked once in each period, so that a frequent job leaves no rows on a site that has no use for it. Keep it quick. */
    default boolean isNeeded() {
        return true;
    }
}
