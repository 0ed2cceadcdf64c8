package onbai.learning.grade;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.List;
import onbai.core.dates.Dates;
import onbai.core.standing.Mark;
import onbai.core.standing.Percent;
import onbai.core.standing.WorkResult;
import onbai.learning.checkpoint.Checkpoint;
import onbai.learning.checkpoint.CheckpointAttempt;
import org.jspecify.annotations.Nullable;

/**
 * One piece of work on a student's results.
 *
 * @param url empty once it has left the course
 * @param reason of the override that stands, else empty
 * @param dropped from the grade; {@code droppedSoFar} from "so far"
 * @param attempts at a checkpoint, oldest first
 */
public record GradeLine(
        GradedWork work,
        String title,
        String url,
        Mark mark,
        WorkResult result,
        Dates dates,
        String reason,
        boolean dropped,
        boolean droppedSoFar,
        List<CheckpointAttempt> attempts) {

    public @Nullable BigDecimal percent() {
        return percent(mark.score());
    }

    public @Nullable BigDecimal earnedPercent() {
        return percent(mark.earned());
    }

    public BigDecimal penaltyPercent() {
        return Percent.of(mark.penalty());
    }

    public BigDecimal pointsEarned() {
        return Percent.ofPoints(requireNonNullElse(mark.score(), 0.0) * work.points());
    }

    /** Something of it waits for a run or a marker, and no override has settled it. */
    public boolean isPending() {
        return result.isUnsettled();
    }

    public boolean isRetired() {
        return work.lesson() == null && !work.isElsewhere();
    }

    /** Whether a better attempt was late, and fell behind this one by its penalty. */
    public boolean beatsLateAttempt() {
        Double best = result.earned();
        Double counted = mark.earned();
        return best != null
                && counted != null
                && best > counted
                && !Percent.isSame(best, counted)
                && dates.due() != null;
    }

    public Checkpoint checkpoint() {
        return new Checkpoint(requireNonNull(work.lesson()));
    }

    private static @Nullable BigDecimal percent(@Nullable Double score) {
        return score == null ? null : Percent.of(score);
    }
}
