package onbai.platform.jobs;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;

/** The queue as its users see it. Every method blocks, and joins the caller's transaction. */
@Singleton
public class Jobs {
    public record Failed(long id, String kind, String payload, int tries, String error, Instant at) {}

    /** {@code waiting} counts the jobs that are due, and {@code longestWait} is the oldest one's. */
    public record Depth(String kind, long waiting, long running, long failed, Duration longestWait) {}

    private final Database database;
    private final Clock clock;
    private final Endings endings;

    Jobs(Database database, Clock clock, Endings endings) {
        this.database = database;
        this.clock = clock;
        this.endings = endings;
    }

    /** Workers wake when the transaction commits. Returns the job's id, or nothing if its dedupe key is taken. */
    public Optional<Long> enqueue(NewJob job) {
        return database.first(
                """
                insert into job (kind, payload, priority, run_at, dedupe_key) values (?, ?, ?, ?, ?)
                on conflict (kind, dedupe_key) do nothing
                returning id, pg_notify('job_waiting', kind)""",
                row -> row.asLong("id"),
                job.kind(),
                StoredJson.write(job.payload()),
                job.priority(),
                Objects.requireNonNullElseGet(job.runAt(), clock::instant),
                job.dedupeKey());
    }

    /** 1 for the next of its kind to start, 0 while it runs, and nothing once it has ended. */
    public Optional<Integer> place(long id) {
        return database.first("""
                select case when state = 'running' then 0 else 1 + (
                    select count(*) from job ahead
                    where ahead.kind = job.kind and ahead.state = 'waiting' and ahead.run_at <= greatest(?, job.run_at)
                      and ahead.priority >= job.priority
                      and (ahead.priority > job.priority or (ahead.run_at, ahead.id) < (job.run_at, job.id))
                ) end as place
                from job where id = ? and state in ('waiting', 'running')""", row -> row.asInt("place"), clock.instant(), id);
    }

    /**
     * Completes with true once the job is done or has failed for good, on whichever replica, or with false after
     * {@code longest}. Call it after the commit. It completes on a shared thread, so do not block in what follows.
     */
    public CompletableFuture<Boolean> whenEnded(long id, Duration longest) {
        CompletableFuture<Boolean> ended = endings.expect(id, longest);
        if (place(id).isEmpty()) {
            ended.complete(true);
        }
        return ended;
    }

    /** The newest first. */
    public List<Failed> failed(int most) {
        return database.list(
                "select * from job where state = 'failed' order by ended_at desc limit ?",
                row -> new Failed(
                        row.asLong("id"),
                        row.text("kind"),
                        row.text("payload"),
                        row.asInt("tries"),
                        row.text("error"),
                        row.instant("ended_at")),
                most);
    }

    /** Gives a failed job all its tries again. Returns whether there was such a job. */
    public boolean retry(long id) {
        return database.first("""
                        update job set state = 'waiting', tries = 0, run_at = ?, ended_at = null
                        where id = ? and state = 'failed' returning pg_notify('job_waiting', kind)""", row -> true, clock.instant(), id).isPresent();
    }

    /** Deletes a job that is waiting or has failed. Returns whether there was such a job. */
    public boolean discard(long id) {
        return database.first("""
                        delete from job where id = ? and state in ('waiting', 'failed')
                        returning pg_notify('job_ended', id::text)""", row -> true, id).isPresent();
    }

    /** One entry for each kind that has jobs which are not done. */
    public List<Depth> depths() {
        Instant now = clock.instant();
        return database.list(
                """
                select kind, count(*) filter (where state = 'waiting') as waiting,
                       count(*) filter (where state = 'running') as running,
                       count(*) filter (where state = 'failed') as failed,
                       coalesce(min(run_at) filter (where state = 'waiting'), ?) as oldest
                from job where state <> 'done' and (state <> 'waiting' or run_at <= ?) group by kind order by kind""",
                row -> new Depth(
                        row.text("kind"),
                        row.asLong("waiting"),
                        row.asLong("running"),
                        row.asLong("failed"),
                        Duration.between(row.instant("oldest"), now)),
                now,
                now);
    }
}
