package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.ZoneId;
import onbai.catalog.Catalog;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.jobs.JobHandler;

/** Submits an attempt at its deadline, whether or not its student comes back. */
@Singleton
class ExpireAttempt implements JobHandler<Long> {
    static final String KIND = "checkpoint";

    private record Owner(Viewer student, long course) {}

    private final Database database;
    private final Catalog catalog;
    private final SubmitAttempt submitAttempt;

    ExpireAttempt(Database database, Catalog catalog, SubmitAttempt submitAttempt) {
        this.database = database;
        this.catalog = catalog;
        this.submitAttempt = submitAttempt;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<Long> payloadType() {
        return Long.class;
    }

    /** In a course that is off the site, it waits for the student's next visit. */
    @Override
    public void run(Long sitting) {
        database.first("""
                select account.id, email, name, admin, coalesce(zone, 'UTC') as zone, course_id
                from checkpoint_attempt sitting join account on account.id = account_id
                where sitting.id = ? and submitted_at is null""", ExpireAttempt::owner, sitting)
                .ifPresent(owner -> catalog.find(owner.course())
                        .ifPresent(course -> submitAttempt.submit(owner.student(), course, sitting)));
    }

    private static Owner owner(Row row) throws SQLException {
        var student = new Viewer(
                row.asLong("id"), row.text("email"), row.text("name"), row.is("admin"), ZoneId.of(row.text("zone")));
        return new Owner(student, row.asLong("course_id"));
    }
}
