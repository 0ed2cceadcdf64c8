package onbai.learning.offline;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.core.scheduling.Planner;
import onbai.core.scheduling.Schedule;
import onbai.learning.review.ComingDays.Coming;
import org.jspecify.annotations.Nullable;

/**
 * The coming reviews as a device keeps them, with where each rating leads, so that the device schedules nothing.
 *
 * @param until the end of the last day that it holds
 * @param needSignal what is due but not in it
 * @param steps where each rating leads from a learning step, by the step's name
 */
public record ReviewCopy(
        Instant now, Instant until, List<Kept> cards, List<Coming> needSignal, Map<String, List<Outcome>> steps) {

    /** {@code sidesHtml} is two elements, the front and the back. */
    public record Kept(Coming coming, String sidesHtml, List<Outcome> outcomes) {}

    /**
     * Where a rating leads.
     *
     * @param step the name of the learning step that it leads to, or empty for an interval of days
     */
    public record Outcome(Duration interval, String step) {

        static Outcome of(Schedule next, Planner planner) {
            return new Outcome(planner.until(next, next.reviewedAt()), stepOf(next));
        }

        /** From Again to Easy. */
        static List<Outcome> all(@Nullable Schedule before, Instant at, Planner planner) {
            return planner.outcomes(before, at).values().stream()
                    .map(next -> of(next, planner))
                    .toList();
        }
    }

    /** The waits of the steps are the same for every item. */
    static void addSteps(Map<String, List<Outcome>> steps, @Nullable Schedule before, Instant at, Planner planner) {
        for (Schedule next : planner.outcomes(before, at).values()) {
            if (!next.graduated() && !steps.containsKey(stepOf(next))) {
                steps.put(stepOf(next), Outcome.all(next, at, planner));
                addSteps(steps, next, at, planner);
            }
        }
    }

    private static String stepOf(Schedule schedule) {
        return schedule.graduated() ? "" : (schedule.relearning() ? "relearning " : "learning ") + schedule.step();
    }
}
