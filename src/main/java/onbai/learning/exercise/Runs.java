package onbai.learning.exercise;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.database.StoredJson;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import org.jspecify.annotations.Nullable;

/** The log of runs. */
@Singleton
public class Runs {
    private static final int HISTORY_LENGTH = 20;
    private static final Duration TRIALS_KEPT = Duration.ofMinutes(10);

    /** A line of a learner's history, {@code age} ago. */
    public record Entry(long id, String language, Duration age, int passed, int total, boolean regraded) {}

    /** {@code passed} outlasts any later failure. */
    record Tally(int attempts, boolean passed) {}

    /** How many runs that students sent are waiting or running: one student's own, and everyone's. */
    record Backlog(int own, int all) {}

    private final Database database;
    private final Jobs jobs;
    private final Clock clock;

    Runs(Database database, Jobs jobs, Clock clock) {
        this.database = database;
        this.jobs = jobs;
        this.clock = clock;
    }

    /** Stores a run and queues its job. Gives nothing if the account has already used the key. */
    Optional<Run> add(
            long account, LiveItem item, Run.Purpose purpose, Program program, int priority, @Nullable String key) {
        return database.inTransaction(() -> database.first(
                        """
                        insert into code_run (account_id, course_id, item_id, item_version_id, purpose, language, source,
                                              sent_at, idempotency_key)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing returning id""",
                        row -> row.asLong("id"),
                        account,
                        item.course().id(),
                        item.id(),
                        item.version(),
                        purpose.label(),
                        program.toolchain().label(),
                        program.source(),
                        clock.instant(),
                        key)
                .map(id -> {
                    long job = jobs.enqueue(NewJob.of(GradeRun.KIND, id).withPriority(priority))
                            .orElseThrow();
                    return database.one("update code_run set job_id = ? where id = ? returning *", Runs::read, job, id);
                }));
    }

    Optional<Run> find(long id) {
        return database.first("select * from code_run where id = ?", Runs::read, id);
    }

    Optional<Run> withKey(long account, @Nullable String key) {
        return database.first(
                "select * from code_run where account_id = ? and idempotency_key = ?", Runs::read, account, key);
    }

    /** False if another worker got there first. */
    boolean finish(Run run, Report report) {
        return database.update(
                        "update code_run set passed = ?, total = ?, report = ?, lost = false where id = ? and report is null",
                        report.passed(),
                        report.total(),
                        StoredJson.write(report),
                        run.id())
                == 1;
    }

    /** Frees its key too, so that sending it again is a new try. */
    void lose(long id) {
        database.update("update code_run set lost = true, idempotency_key = null where id = ? and report is null", id);
    }

    /** The join leaves out a run whose job an admin has discarded. */
    Backlog backlog(long account) {
        return database.one("""
                select count(*) filter (where account_id = ?) as own, count(*)
                from code_run join job on job.id = job_id where report is null and not lost and purpose <> 'regrade'""", row -> new Backlog(row.asInt("own"), row.asInt("count")), account);
    }

    void forgetOldTrials(long account) {
        database.update(
                "delete from code_run where account_id = ? and purpose = 'trial' and report is not null and sent_at < ?",
                account,
                clock.instant().minus(TRIALS_KEPT));
    }

    Tally tally(long account, LiveItem item) {
        return database.one("""
                select count(*) filter (where purpose = 'submission') as attempts, bool_or(passed = total) as passed
                from code_run where account_id = ? and item_id = ? and purpose <> 'trial' and report is not null""", row -> new Tally(row.asInt("attempts"), row.is("passed")), account, item.id());
    }

    /** The latest first. */
    List<Entry> history(long account, LiveItem item) {
        Instant now = clock.instant();
        return database.list(
                """
                select id, language, sent_at, passed, total, purpose = 'regrade' as regraded from code_run
                where account_id = ? and item_id = ? and purpose <> 'trial' and report is not null
                order by id desc limit ?""",
                row -> new Entry(
                        row.asLong("id"),
                        Program.toolchain(row.text("language")).title(),
                        Duration.between(row.instant("sent_at"), now),
                        row.asInt("passed"),
                        row.asInt("total"),
                        row.is("regraded")),
                account,
                item.id(),
                HISTORY_LENGTH);
    }

    static Run read(Row row) throws SQLException {
        String report = row.valueOrNull("report", String.class);
        return new Run(
                row.asLong("id"),
                row.asLong("account_id"),
                row.asLong("course_id"),
                row.asLong("item_id"),
                row.asLong("item_version_id"),
                Run.Purpose.valueOf(row.text("purpose").toUpperCase(Locale.ROOT)),
                Drafts.program(row),
                row.asLong("job_id"),
                report == null ? null : StoredJson.read(report, Report.class),
                row.is("lost"));
    }
}
