package onbai.learning.review;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a learner is told when nothing is due.
 *
 * @param untilNext null if they have nothing scheduled at all
 */
public record DaySummary(
        ReviewTallies.Sum today, int streak, @Nullable Duration untilNext) {}
