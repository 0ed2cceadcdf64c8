package onbai.core.standing;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import onbai.core.scheduling.Memory;
import onbai.core.scheduling.Planner;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.Schedule;
import org.jspecify.annotations.Nullable;

/**
 * How a card was studied in another program, and where that left it.
 *
 * @param ratings in the order of time, and at least one
 * @param memory null if the ratings are to tell it
 * @param step the learning step that it waits on, or null once it has graduated
 */
public record PastStudy(
        List<Rated> ratings,
        @Nullable Memory memory,
        @Nullable Integer step,
        Instant due) {

    /** A program may move a review by some milliseconds, to give it an id of its own. */
    private static final Duration SAME_REVIEW = Duration.ofSeconds(1);

    public record Rated(Instant at, Rating rating) {}

    /** Those that came after the card's latest review here. The last of them leaves it as the other program did. */
    public List<Review> reviewsAfter(@Nullable Schedule current, int lastNumber, Planner planner) {
        List<Review> reviews = new ArrayList<>();
        Schedule schedule = current;
        for (Rated rated : ratings) {
            if (current == null || rated.at().isAfter(current.reviewedAt().plus(SAME_REVIEW))) {
                Review review =
                        Review.of(lastNumber + reviews.size() + 1, rated.rating(), rated.at(), schedule, planner);
                schedule = review.after(schedule);
                reviews.add(review);
            }
        }
        if (!reviews.isEmpty()) {
            reviews.add(asLeft(reviews.remove(reviews.size() - 1)));
        }
        return reviews;
    }

    private Review asLeft(Review last) {
        return new Review(
                last.number(),
                last.reviewedAt(),
                last.rating(),
                last.studyDay(),
                last.predictedRecall(),
                memory == null ? last.stability() : memory.stability(),
                memory == null ? last.difficulty() : memory.difficulty(),
                step,
                due);
    }
}
