package onbai.core.standing;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import onbai.core.scheduling.Memory;
import onbai.core.scheduling.Planner;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * A rating, with the schedule that it gave. That is kept because the model and the learner's settings move on.
 *
 * @param number rises in the order of arrival, which need not be that of time
 * @param predictedRecall null unless it came on a later day than the review before
 */
public record Review(
        int number,
        Instant reviewedAt,
        int rating,
        LocalDate studyDay,
        @Nullable Double predictedRecall,
        double stability,
        double difficulty,
        @Nullable Integer step,
        Instant due) {
    /** Of two at one instant the better rating is the later, so that their order of arrival decides nothing. */
    private static final Comparator<Review> ORDER = Comparator.comparing(Review::reviewedAt)
            .thenComparing(Review::rating)
            .thenComparing(Review::number);

    public static Review of(int number, Rating rating, Instant at, @Nullable Schedule before, Planner planner) {
        Schedule after = requireNonNull(planner.outcomes(before, at).get(rating));
        return new Review(
                number,
                at,
                rating.value(),
                planner.day(at),
                planner.predictedRecall(before, at),
                after.memory().stability(),
                after.memory().difficulty(),
                after.step(),
                after.due());
    }

    /** Whether it comes before a review that arrives now. */
    public boolean precedes(Rating other, Instant at) {
        return reviewedAt.isBefore(at) || (reviewedAt.equals(at) && rating <= other.value());
    }

    public Schedule after(@Nullable Schedule before) {
        return new Schedule(
                new Memory(stability, difficulty),
                step,
                reviewedAt,
                due,
                before == null ? 1 : before.reviews() + 1,
                Scheduler.lapsesAfter(before, Rating.of(rating)));
    }

    /** In the order of time. A review is scheduled anew only if one that came before it arrived after it. */
    public static @Nullable Schedule replay(List<Review> reviews, Planner planner) {
        Schedule schedule = null;
        int lastArrived = 0;
        for (Review review : reviews.stream().sorted(ORDER).toList()) {
            Review current = review.number < lastArrived
                    ? of(review.number, Rating.of(review.rating), review.reviewedAt, schedule, planner)
                    : review;
            schedule = current.after(schedule);
            lastArrived = Math.max(lastArrived, review.number);
        }
        return schedule;
    }
}
