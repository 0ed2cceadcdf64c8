package onbai.operating.demo;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Cohorts;
import onbai.operating.demo.Rows.Into;
import onbai.platform.database.Database;
import onbai.teaching.classes.Batches;
import onbai.teaching.report.PrepareReports;

/** Adds and removes simulated students. They have no password, and addresses that can get no mail. */
@Singleton
public class SimulateClass {
    private static final List<String> COHORTS = List.of("Simulated cohort A", "Simulated cohort B");
    private static final int REMOVED_AT_ONCE = 200;

    private final Database database;
    private final DataSource pool;
    private final Cohorts cohorts;
    private final PrepareReports reports;
    private final Clock clock;

    SimulateClass(Database database, DataSource pool, Cohorts cohorts, PrepareReports reports, Clock clock) {
        this.database = database;
        this.pool = pool;
        this.cohorts = cohorts;
        this.reports = reports;
        this.clock = clock;
    }

    public int realStudents() {
        return database.one("""
                select count(distinct account_id) from student
                where not exists (select from simulated_account simulated where simulated.account_id = student.account_id)""", row -> row.asInt("count"));
    }

    /** The same numbers give the same abilities and habits. */
    public void add(LiveCourse course, int firstNumber, int students) {
        var material = new Material(course);
        List<Long> cohortIds =
                COHORTS.stream().map(name -> cohorts.named(course, name)).toList();
        List<Integer> numbers =
                IntStream.range(firstNumber, firstNumber + students).boxed().toList();
        // A batch is held as text, which takes ten times the memory that counting it does.
        Lists.partition(numbers, Batches.size(course) / 10).parallelStream()
                .forEach(batch -> store(simulate(material, cohortIds, batch)));
        database.update(
                "analyze account, enrolment, attempt, learner_item, mark, checkpoint_attempt, checkpoint_answer");
        reports.of(course);
        database.update("analyze student_total, answer_sheet");
    }

    /** Returns how many there were. */
    public int remove() {
        int removed = 0;
        for (int batch = -1; batch != 0; removed += batch) {
            batch = database.update(
                    "delete from account where id in (select account_id from simulated_account limit ?)",
                    REMOVED_AT_ONCE);
        }
        database.update(
                "delete from cohort where name = any (?) and not exists (select from enrolment where cohort_id = cohort.id)",
                (Object) COHORTS.toArray(String[]::new));
        return removed;
    }

    private Rows simulate(Material material, List<Long> cohortIds, List<Integer> numbers) {
        var accounts = new ReservedIds(database, "account");
        var sittings = new ReservedIds(database, "checkpoint_attempt");
        Instant now = clock.instant();
        var rows = new Rows();
        for (int number : numbers) {
            long account = accounts.next();
            rows.add(
                    Into.ACCOUNT,
                    account,
                    "simulated-" + account + "@demo.invalid",
                    "Simulated %05d".formatted(number),
                    now);
            rows.add(Into.SIMULATED_ACCOUNT, account);
            new Learner(new HandIn(rows, sittings, account), material, number, now)
                    .study(cohortIds.get(number % cohortIds.size()));
        }
        return rows;
    }

    private void store(Rows rows) {
        database.inTransaction(() -> {
            try (Connection connection = pool.getConnection()) {
                rows.copyTo(connection);
                return rows;
            } catch (SQLException | IOException e) {
                throw new IllegalStateException("Could not store simulated students: " + e.getMessage(), e);
            }
        });
    }
}
