package onbai.platform.jobs;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import onbai.platform.database.Sql;

/** The queue as its workers see it. A claim is known by its try, so a worker that was taken for dead changes nothing. */
@Singleton
record JobClaims(Sql sql, Clock clock) {
    /** A job whose lease has not been renewed for this long goes to another worker. */
    static final Duration LEASE = Duration.ofSeconds(10);

    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);
    private static final int PAUSE_GROWTH = 4;

    public record Claim(long id, String payload, int tries) {}

    Optional<Claim> next(String kind) {
        return sql.query("""
                update job set state = 'running', tries = tries + 1, leased_until = now() + make_interval(secs => :lease)
                where id = (select id from job where kind = :kind and state = 'waiting' and run_at <= :now
                            order by priority desc, run_at, id limit 1 for update skip locked)
                returning id, payload, tries""")
                .bindMap(Map.of("lease", LEASE.toSeconds(), "kind", kind, "now", clock.instant()))
                .mapTo(Claim.class)
                .findOne();
    }

    void done(Claim claim) {
        sql.update("""
                with mine as (select id, dedupe_key from job where id = :id and tries = :tries for update),
                     deleted as (delete from job where id in (select id from mine where dedupe_key is null)),
                     kept as (update job set state = 'done', payload = '', ended_at = :now
                              where id in (select id from mine where dedupe_key is not null))
                select pg_notify('job_ended', id::text) from mine""").bindMethods(claim).bind("now", clock.instant()).execute();
    }

    void tryAgainLater(Claim claim, String error) {
        long seconds = (long) Math.min(Math.pow(PAUSE_GROWTH, claim.tries() - 1), (double) LONGEST_PAUSE.toSeconds());
        sql.update("update job set state = 'waiting', run_at = :due, error = :error where id = :id and tries = :tries")
                .bindMethods(claim)
                .bindMap(Map.of("due", clock.instant().plusSeconds(seconds), "error", error))
                .execute();
    }

    /** For a replica that stops: the job keeps its place, and the try does not count. */
    void handBack(Claim claim) {
        sql.update("""
                update job set state = 'waiting', tries = tries - 1
                where id = :id and tries = :tries and state = 'running'
                returning pg_notify('job_waiting', kind)""").bindMethods(claim).execute();
    }

    void giveUp(Claim claim, String error, Runnable alongside) {
        sql.useTransaction(() -> sql.query("""
                update job set state = 'failed', error = :error, ended_at = :now where id = :id and tries = :tries
                returning id, pg_notify('job_ended', id::text)""")
                .bindMethods(claim)
                .bindMap(Map.of("error", error, "now", clock.instant()))
                .mapTo(Long.class)
                .findOne()
                .ifPresent(mine -> alongside.run()));
    }
}
