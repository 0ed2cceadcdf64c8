package onbai.core.scheduling;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The short waits that an item goes through before it is scheduled in days. */
record Steps(List<Duration> waits) {
    static final Steps LEARNING = new Steps(List.of(Duration.ofMinutes(1), Duration.ofMinutes(10)));
    static final Steps RELEARNING = new Steps(List.of(Duration.ofMinutes(10)));

    record Step(int index, Duration delay) {}

    /** Where a rating leads from a step (null if graduated). Empty means an interval of days. */
    Optional<Step> after(@Nullable Integer step, Rating rating) {
        if (rating == Rating.AGAIN) {
            return Optional.of(at(0));
        }
        if (step == null || step >= waits.size() || rating == Rating.EASY) {
            return Optional.empty();
        }
        if (rating == Rating.HARD) {
            return Optional.of(step == 0 ? new Step(0, firstHardWait()) : at(step));
        }
        return step + 1 < waits.size() ? Optional.of(at(step + 1)) : Optional.empty();
    }

    private Step at(int index) {
        return new Step(index, waits.get(index));
    }

    /** Halfway to the next step, or to twice the only one, so that Hard differs from Again. */
    private Duration firstHardWait() {
        Duration first = waits.get(0);
        Duration next = waits.size() > 1 ? waits.get(1) : first.multipliedBy(2);
        return first.plus(next).dividedBy(2);
    }
}
