package onbai.learning.practice;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.Scheduler;
import onbai.core.scheduling.StudyDay;
import onbai.people.account.Viewer;
import org.jspecify.annotations.Nullable;

/** Schedules one item for one reader at one moment, so that the interval on a button is the one that they get. */
final class Planner {
    private final Scheduler scheduler;
    private final Map<Rating, Schedule> outcomes;
    private final Instant now;

    Planner(Optional<Viewer> viewer, LiveItem item, History history, Instant now) {
        this.now = now;
        scheduler = new Scheduler(
                history.model(), history.retention(), viewer.map(Viewer::zone).orElse(ZoneOffset.UTC));
        long seed = Objects.hash(viewer.map(Viewer::id).orElse(0L), item.id(), history.reviews());
        outcomes = scheduler.outcomes(history.schedule(), now, seed);
    }

    Schedule after(Rating rating) {
        return Objects.requireNonNull(outcomes.get(rating));
    }

    /** The chance that the model gave of recalling it now. It predicts nothing within a study day. */
    @Nullable
    Double predictedRecall(@Nullable Schedule before) {
        if (before == null) {
            return null;
        }
        long days = StudyDay.between(before.reviewedAt(), now, scheduler.zone());
        return days > 0 ? scheduler.model().recall(before.memory(), days) : null;
    }

    /** Counts whole study days for a graduated item, since it falls due at 04:00. */
    Duration until(Schedule schedule) {
        return schedule.graduated()
                ? Duration.ofDays(StudyDay.between(now, schedule.due(), scheduler.zone()))
                : Duration.between(now, schedule.due());
    }
}
