package onbai.teaching.report;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Database;
import onbai.platform.jobs.RecurringJob;
import onbai.teaching.analysis.AnswerSheets;

/**
 * Counts the classes that are in session, so that a report has only the last hour's work left to count. All totals run
 * out at midnight, and without this an instructor's first page of each day would wait for the whole class.
 */
@Singleton
public class PrepareReports implements RecurringJob {
    private static final Duration IN_SESSION = Duration.ofDays(28);

    private final Database database;
    private final Catalog catalog;
    private final Recount recount;
    private final AnswerSheets sheets;

    PrepareReports(Database database, Catalog catalog, Recount recount, AnswerSheets sheets) {
        this.database = database;
        this.catalog = catalog;
        this.recount = recount;
        this.sheets = sheets;
    }

    @Override
    public String kind() {
        return "prepare-reports";
    }

    @Override
    public Duration every() {
        return Duration.ofHours(1);
    }

    @Override
    public void run(Instant hour) {
        database.list(
                        "select distinct course_id from student where active_at > ?",
                        row -> row.asLong("course_id"),
                        hour.minus(IN_SESSION))
                .forEach(id -> catalog.find(id).ifPresent(this::of));
    }

    public void of(LiveCourse course) {
        recount.all(course);
        sheets.pack(course);
    }
}
