package onbai.core.scheduling;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import onbai.core.scheduling.Steps.Step;
import org.jspecify.annotations.Nullable;

/**
 * Schedules one learner's items.
 *
 * @param retention the chance of recall at which an item falls due, between 0 and 1
 */
public record Scheduler(Fsrs model, double retention, ZoneId zone) {
    public static final double DEFAULT_RETENTION = 0.9;

    public Scheduler {
        if (!(retention > 0 && retention < 1)) {
            throw new IllegalArgumentException("Retention lies between 0 and 1, not at " + retention);
        }
    }

    /**
     * What each rating would make of an item that is reviewed now. A better rating always gets more days.
     *
     * @param current null for an item that was never reviewed
     * @param seed pass the same one to show the intervals and to apply one, and another for each item and review
     */
    public Map<Rating, Schedule> outcomes(@Nullable Schedule current, Instant now, long seed) {
        LocalDate today = StudyDay.of(now, zone);
        Fuzz fuzz = Fuzz.of(seed);
        long elapsed = current == null ? 0 : StudyDay.between(current.reviewedAt(), now, zone);
        long lastInterval = current == null ? 0 : intervalDays(current);
        int reviews = current == null ? 1 : current.reviews() + 1;

        var outcomes = new EnumMap<Rating, Schedule>(Rating.class);
        int days = 0;
        for (Rating rating : Rating.values()) {
            Memory memory = current == null ? model.first(rating) : model.next(current.memory(), elapsed, rating);
            int lapses = lapsesAfter(current, rating);
            Optional<Step> step = stepAfter(current, rating);
            if (step.isPresent()) {
                Instant due = now.plus(step.get().delay());
                outcomes.put(rating, new Schedule(memory, step.get().index(), now, due, reviews, lapses));
            } else {
                int ideal = model.interval(memory, retention);
                // Fuzz must not take back growth that the model granted.
                int minimum = Math.max(days, ideal > lastInterval ? (int) lastInterval : 0) + 1;
                days = Math.min(fuzz.apply(ideal, minimum), longestInterval(rating));
                Instant due = StudyDay.start(today.plusDays(days), zone);
                outcomes.put(rating, new Schedule(memory, null, now, due, reviews, lapses));
            }
        }
        return outcomes;
    }

    /** The interval to show for a graduated item: one day is "tomorrow", however few hours are left of today. */
    public long intervalDays(Schedule schedule) {
        return StudyDay.between(schedule.reviewedAt(), schedule.due(), zone);
    }

    private static Optional<Step> stepAfter(@Nullable Schedule current, Rating rating) {
        if (current == null) {
            return Steps.LEARNING.after(0, rating);
        }
        Steps steps = current.graduated() || current.relearning() ? Steps.RELEARNING : Steps.LEARNING;
        return steps.after(current.step(), rating);
    }

    public static int lapsesAfter(@Nullable Schedule current, Rating rating) {
        if (current == null) {
            return 0;
        }
        return current.lapses() + (current.graduated() && rating == Rating.AGAIN ? 1 : 0);
    }

    /** Leaves a day for each better rating. */
    private static int longestInterval(Rating rating) {
        return Fsrs.MAX_INTERVAL_DAYS - (Rating.EASY.value() - rating.value());
    }
}
