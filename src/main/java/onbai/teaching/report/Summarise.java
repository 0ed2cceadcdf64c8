package onbai.teaching.report;

import jakarta.inject.Singleton;
import java.time.Clock;
import onbai.platform.database.Database;

/** Adds up a class in one statement and constant memory. */
@Singleton
class Summarise {
    private final Database database;
    private final Clock clock;

    Summarise(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    Summary of(Report report) {
        var summary = new Summary(report.syllabus(), clock.instant());
        database.stream(
                "select student.account_id, active_at, " + Totals.COLUMNS + " from " + report.students(),
                row -> summary.add(
                        row.asLong("account_id"), row.instant("active_at"), Totals.read(row, report.syllabus())),
                unused -> {});
        return summary;
    }
}
