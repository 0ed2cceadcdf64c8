package onbai.learning.practice;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One of the four buttons under a card, with the time until its next review if that is known. */
public record RatingButton(int value, @Nullable Duration interval) {

    /** From Again to Easy, as are the {@code intervals} unless there are none. */
    public static List<RatingButton> all(List<Duration> intervals) {
        return IntStream.rangeClosed(1, 4)
                .mapToObj(value -> new RatingButton(value, intervals.isEmpty() ? null : intervals.get(value - 1)))
                .toList();
    }

    public String labelKey() {
        return "practice.rating" + value;
    }
}
