package onbai.learning.discussion;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Set;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.people.account.AuditLog;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;

/** The courses that have discussion turned off. A replica's copy only tells lesson pages to hide their links. */
@Singleton
public class QuietCourses {
    private static final Duration FRESH_FOR = Duration.ofSeconds(5);

    private volatile Set<Long> held = Set.of();
    private volatile long readAtNanos = System.nanoTime() - FRESH_FOR.toNanos();

    private final Sql sql;
    private final AuditLog audit;

    QuietCourses(Sql sql, AuditLog audit) {
        this.sql = sql;
        this.audit = audit;
    }

    /** It does not block. */
    public boolean seemsQuiet(LiveCourse course) {
        return held.contains(course.id());
    }

    public void set(Viewer instructor, LiveCourse course, boolean quiet) {
        sql.useTransaction(() -> {
            int changed = sql.update(
                            quiet
                                    ? "insert into quiet_course values (:course) on conflict do nothing"
                                    : "delete from quiet_course where course_id = :course")
                    .bind("course", course.id())
                    .execute();
            if (changed > 0) {
                audit.inCourse(
                        instructor,
                        quiet ? AuditLog.Action.DISCUSSION_OFF : AuditLog.Action.DISCUSSION_ON,
                        course.id(),
                        "");
            }
        });
        read();
    }

    void renew(@Observes Catalog.Refreshed event) {
        if (System.nanoTime() - readAtNanos >= FRESH_FOR.toNanos()) {
            read();
        }
    }

    private void read() {
        readAtNanos = System.nanoTime();
        held = sql.query("select course_id from quiet_course").mapTo(Long.class).set();
    }
}
