package onbai.platform.jobs;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import onbai.platform.database.Sql;

/** Frees the dedupe keys of old jobs. Failed jobs stay until someone retries or discards them. */
@Singleton
@JobKind("forget-jobs")
record ForgetDoneJobs(Sql sql) implements RecurringJob {
    /** Longer than any recurring job's period. */
    private static final Duration KEPT = Duration.ofDays(8);

    @Override
    public Duration every() {
        return Duration.ofDays(1);
    }

    @Override
    public void run(Instant today) {
        sql.update("delete from job where state = 'done' and ended_at < :oldest")
                .bind("oldest", today.minus(KEPT))
                .execute();
    }
}
