package onbai.core.scheduling;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/** The chance of recall that pages show, to a learner and to their instructor alike. */
public final class Recall {
    private Recall() {}

    /** Days are those of UTC, by which a class's totals are counted again. */
    public static double today(Fsrs model, double stability, boolean missed, Instant reviewedAt, Instant now) {
        long days = ChronoUnit.DAYS.between(
                LocalDate.ofInstant(reviewedAt, ZoneOffset.UTC), LocalDate.ofInstant(now, ZoneOffset.UTC));
        return after(days, model, stability, missed);
    }

    /**
     * The model takes every review to restore an item to 100%. So a day is taken to have passed at least, and an item
     * counts for nothing while its latest review is a miss.
     */
    static double after(long days, Fsrs model, double stability, boolean missed) {
        return missed ? 0 : model.recall(stability, Math.max(1, days));
    }
}
