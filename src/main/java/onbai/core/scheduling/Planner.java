package onbai.core.scheduling;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Schedules one item for one learner. Its fuzz is fixed, so that the interval on a button is the one that they get. */
public record Planner(Scheduler scheduler, long learner, long item) {

    public Map<Rating, Schedule> outcomes(@Nullable Schedule before, Instant now) {
        return scheduler.outcomes(before, now, Objects.hash(learner, item, before == null ? 0 : before.reviews()));
    }

    public LocalDate day(Instant at) {
        return StudyDay.of(at, scheduler.zone());
    }

    /** The chance that the model gives of recalling it now. It predicts nothing within a study day. */
    public @Nullable Double predictedRecall(@Nullable Schedule before, Instant now) {
        if (before == null) {
            return null;
        }
        long days = StudyDay.between(before.reviewedAt(), now, scheduler.zone());
        return days > 0 ? scheduler.model().recall(before.memory(), days) : null;
    }

    /** An interval of days ends when its day begins, also if it was set in another time zone. */
    public boolean isDue(@Nullable Schedule schedule, Instant now) {
        return schedule == null
                || !schedule.due().isAfter(now)
                || (day(schedule.due()).equals(day(now))
                        && day(schedule.reviewedAt()).isBefore(day(now))
                        && schedule.graduated());
    }

    /** Counts whole study days for a graduated item, since it falls due at 04:00. */
    public Duration until(Schedule schedule, Instant now) {
        return schedule.graduated()
                ? Duration.ofDays(StudyDay.between(now, schedule.due(), scheduler.zone()))
                : Duration.between(now, schedule.due());
    }
}
