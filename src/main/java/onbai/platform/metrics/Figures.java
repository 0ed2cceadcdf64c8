package onbai.platform.metrics;

import java.util.List;
import onbai.platform.jobs.Jobs;
import org.jspecify.annotations.Nullable;

/** This replica at one moment. {@code jobs} is the whole site's, and is empty while PostgreSQL does not answer. */
public record Figures(
        String replica, Traffic traffic, Pool pool, int waitingRequests, boolean redisUp, List<Jobs.Depth> jobs) {

    /**
     * Over the last five seconds.
     *
     * @param errorsPerSecond replies with a status of 500 or more
     * @param hitRate from 0 to 1, of sessions and cached values together; null if none was read
     */
    public record Traffic(
            double requestsPerSecond,
            double errorsPerSecond,
            double p50Millis,
            double p95Millis,
            double p99Millis,
            @Nullable Double hitRate) {}

    /** Connections to PostgreSQL, and the threads that wait for one. */
    public record Pool(long active, long idle, long waiting, long most) {}
}
