package onbai.core.scheduling;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where one learner stands with one item after a review.
 *
 * @param step the learning step that it waits on, from 0, or null once it has graduated to intervals of days
 * @param reviews all reviews so far
 * @param lapses how often it was forgotten after graduating
 */
public record Schedule(
        Memory memory, @Nullable Integer step, Instant reviewedAt, Instant due, int reviews, int lapses) {

    public boolean graduated() {
        return step == null;
    }

    /** Only a lapse brings a graduated item back to the steps, so the count tells relearning from learning. */
    public boolean relearning() {
        return !graduated() && lapses > 0;
    }
}
