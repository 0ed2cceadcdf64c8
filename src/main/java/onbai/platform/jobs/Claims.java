package onbai.platform.jobs;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import onbai.platform.database.Database;

/** The queue as its workers see it. A claim is known by its try, so a worker that was taken for dead changes nothing. */
@Singleton
class Claims {
    /** A job whose lease has not been renewed for this long goes to another worker. */
    static final Duration LEASE = Duration.ofSeconds(10);

    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);
    private static final int PAUSE_GROWTH = 4;

    record Claim(long id, String payload, int tries) {}

    private final Database database;
    private final Clock clock;

    Claims(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    Optional<Claim> next(String kind) {
        return database.first(
                """
                update job set state = 'running', tries = tries + 1, leased_until = now() + make_interval(secs => ?)
                where id = (select id from job where kind = ? and state = 'waiting' and run_at <= ?
                            order by priority desc, run_at, id limit 1 for update skip locked)
                returning id, payload, tries""",
                row -> new Claim(row.asLong("id"), row.text("payload"), row.asInt("tries")),
                LEASE.toSeconds(),
                kind,
                clock.instant());
    }

    void done(Claim claim) {
        database.list("""
                with mine as (select id, dedupe_key from job where id = ? and tries = ? for update),
                     deleted as (delete from job where id in (select id from mine where dedupe_key is null)),
                     kept as (update job set state = 'done', payload = '', ended_at = ?
                              where id in (select id from mine where dedupe_key is not null))
                select pg_notify('job_ended', id::text) from mine""", row -> true, claim.id(), claim.tries(), clock.instant());
    }

    void tryAgainLater(Claim claim, String error) {
        long seconds = (long) Math.min(Math.pow(PAUSE_GROWTH, claim.tries() - 1), (double) LONGEST_PAUSE.toSeconds());
        Instant due = clock.instant().plusSeconds(seconds);
        database.update(
                "update job set state = 'waiting', run_at = ?, error = ? where id = ? and tries = ?",
                due,
                error,
                claim.id(),
                claim.tries());
    }

    /** For a replica that stops: the job keeps its place, and the try does not count. */
    void handBack(Claim claim) {
        database.list("""
                update job set state = 'waiting', tries = tries - 1 where id = ? and tries = ? and state = 'running'
                returning pg_notify('job_waiting', kind)""", row -> true, claim.id(), claim.tries());
    }

    void giveUp(Claim claim, String error, Runnable alongside) {
        database.inTransaction(() -> {
            Optional<Boolean> mine =
                    database.first("""
                    update job set state = 'failed', error = ?, ended_at = ? where id = ? and tries = ?
                    returning pg_notify('job_ended', id::text)""", row -> true, error, clock.instant(), claim.id(), claim.tries());
            mine.ifPresent(unused -> alongside.run());
            return mine;
        });
    }
}
