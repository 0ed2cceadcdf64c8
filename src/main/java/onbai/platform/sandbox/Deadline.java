package onbai.platform.sandbox;

import com.google.common.collect.Comparators;
import java.time.Duration;

/** When time is up: on a guest's processor time, and on {@link System#nanoTime}. */
record Deadline(Duration cpuTime, long nanoTime) {
    static final Duration WATCH_INTERVAL = Duration.ofMillis(100);

    /** A program that sleeps uses no processor, so the clock stops it after this many times its limit. */
    private static final int CLOCK_FACTOR = 4;

    static Deadline of(Duration limit, Duration usedSoFar) {
        return new Deadline(usedSoFar.plus(limit), System.nanoTime() + limit.toNanos() * CLOCK_FACTOR);
    }

    boolean clockHasRunOut() {
        return System.nanoTime() - nanoTime >= 0;
    }

    boolean hasPassed(Duration used) {
        return used.compareTo(cpuTime) > 0 || clockHasRunOut();
    }

    Deadline within(Deadline other) {
        return new Deadline(
                Comparators.min(cpuTime, other.cpuTime), nanoTime - other.nanoTime < 0 ? nanoTime : other.nanoTime);
    }
}
