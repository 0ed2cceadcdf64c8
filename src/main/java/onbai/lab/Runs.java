package onbai.lab;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import onbai.catalog.LiveItem;
import onbai.lab.experiments.Findings;
import onbai.lab.experiments.Setup;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.database.StoredJson;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import org.jspecify.annotations.Nullable;

/** Stores runs for a day. */
@Singleton
class Runs {

    private static final Duration KEPT_FOR = Duration.ofDays(1);

    private final Database database;
    private final Jobs jobs;
    private final Clock clock;

    Runs(Database database, Jobs jobs, Clock clock) {
        this.database = database;
        this.jobs = jobs;
        this.clock = clock;
    }

    /** Queues it too. If the key has been used, this returns the id of the run that used it. */
    UUID add(long account, LiveItem item, Setup setup, @Nullable String key) {
        Instant now = clock.instant();
        database.update("delete from lab_run where sent_at < ?", now.minus(KEPT_FOR));
        UUID id = UUID.randomUUID();
        return database.inTransaction(() -> {
            long job = jobs.enqueue(NewJob.of(
                            PerformRun.KIND,
                            new PerformRun.Order(id, item.course().id())))
                    .orElseThrow();
            return database.one("""
                    insert into lab_run (id, account_id, item_id, setup, sent_at, idempotency_key, job_id)
                    values (?, ?, ?, ?, ?, ?, ?)
                    on conflict (account_id, idempotency_key) do update set sent_at = lab_run.sent_at returning id""", Runs::id, id, account, item.id(), StoredJson.write(setup), now, key, job);
        });
    }

    /** The place is read first, so that a run which ends meanwhile is never taken for lost. */
    Optional<Run> find(UUID id) {
        Integer place = database.first("select job_id from lab_run where id = ?", row -> row.asLong("job_id"), id)
                .flatMap(jobs::place)
                .orElse(null);
        return database.first(
                "select * from lab_run where id = ?",
                row -> {
                    String findings = row.valueOrNull("findings", String.class);
                    return new Run(
                            id,
                            row.asLong("account_id"),
                            row.asLong("item_id"),
                            StoredJson.read(row.text("setup"), Setup.class),
                            row.asLong("job_id"),
                            place,
                            findings == null ? null : StoredJson.read(findings, Findings.class));
                },
                id);
    }

    Optional<Run> latest(long account, LiveItem item) {
        return database.first(
                        "select id from lab_run where account_id = ? and item_id = ? order by sent_at desc limit 1",
                        Runs::id,
                        account,
                        item.id())
                .flatMap(this::find);
    }

    /** Whether the account waits for a run that was sent under another key. */
    boolean waitsForAnother(long account, @Nullable String key) {
        return database
                .list(
                        "select job_id from lab_run where account_id = ? and findings is null and (idempotency_key = ?) is not true",
                        row -> row.asLong("job_id"),
                        account,
                        key)
                .stream()
                .anyMatch(job -> jobs.place(job).isPresent());
    }

    void finish(UUID id, Findings findings) {
        database.update("update lab_run set findings = ? where id = ?", StoredJson.write(findings), id);
        database.update("delete from lab_row where run_id = ?", id);
    }

    private static UUID id(Row row) throws SQLException {
        return UUID.fromString(row.text("id"));
    }
}
