package onbai.platform.cache;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How a key is cached.
 *
 * @param life how long a value is fresh, at most
 * @param jitter the share of its life, from 0 to 1, that a value may lose at random, so that keys expire apart
 * @param staleFor how much longer it is still served, while one caller rebuilds it in the background
 * @param absenceLife how long a load's null is remembered; zero for not at all
 * @param patience how long a miss waits for another caller's load before it loads too; zero lets all load at once
 */
public record CachePolicy(Duration life, double jitter, Duration staleFor, Duration absenceLife, Duration patience) {

    /** For one person's data, which every write invalidates. With a lease, it lives under a minute. */
    public static final CachePolicy EXACT =
            new CachePolicy(Duration.ofSeconds(54), 0.2, Duration.ZERO, Duration.ofSeconds(10), Duration.ofMillis(180));

    /** For costly totals that many writes change: they lag by under a minute, and readers seldom wait. */
    public static final CachePolicy TOTALS = new CachePolicy(
            Duration.ofSeconds(10), 0.2, Duration.ofSeconds(40), Duration.ofSeconds(10), Duration.ofSeconds(3));

    public CachePolicy withLife(Duration life, double jitter) {
        return new CachePolicy(life, jitter, staleFor, absenceLife, patience);
    }

    public CachePolicy withStaleFor(Duration staleFor) {
        return new CachePolicy(life, jitter, staleFor, absenceLife, patience);
    }

    public CachePolicy withAbsenceLife(Duration absenceLife) {
        return new CachePolicy(life, jitter, staleFor, absenceLife, patience);
    }

    public CachePolicy withPatience(Duration patience) {
        return new CachePolicy(life, jitter, staleFor, absenceLife, patience);
    }

    long drawLifeMillis(boolean absent) {
        double kept = 1 - jitter * ThreadLocalRandom.current().nextDouble();
        return (long) Math.ceil((absent ? absenceLife : life).toMillis() * kept);
    }
}
