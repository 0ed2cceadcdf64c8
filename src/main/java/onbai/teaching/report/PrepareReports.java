package onbai.teaching.report;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.RecurringJob;
import onbai.teaching.analysis.Analyse;

/**
 * Counts the classes that are in session, so that a report has only the last hour's work left to count. All totals run
 * out at midnight, and without this an instructor's first page of each day would wait for the whole class.
 */
@Singleton
@JobKind("prepare-reports")
public record PrepareReports(Sql sql, Catalog catalog, Recount recount, Analyse analyse) implements RecurringJob {
    private static final Duration IN_SESSION = Duration.ofDays(28);

    @Override
    public Duration every() {
        return Duration.ofHours(1);
    }

    @Override
    public void run(Instant hour) {
        sql.query("select distinct course_id from student where active_at > :since")
                .bind("since", hour.minus(IN_SESSION))
                .mapTo(Long.class)
                .list()
                .forEach(id -> catalog.find(id).ifPresent(this::of));
    }

    public void of(LiveCourse course) {
        recount.all(course);
        analyse.prepare(course);
    }
}
