package onbai.teaching.lms;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.RecurringJob;
import onbai.platform.lti.Launches;
import onbai.teaching.report.Syllabuses;

/** Finds the classes whose LMS is behind. Since it looks at the record afterwards, an answer pays nothing for the LMS. */
@Singleton
@JobKind("lms-watch")
record WatchClasses(
        Sql sql, Catalog catalog, Launches launches, Syllabuses syllabuses, SyncTimes syncTimes, Clock clock)
        implements RecurringJob {
    /** An archived term's grades no longer change, but its last ones may still be on their way. */
    private static final Duration AFTER_TERM = Duration.ofDays(30);

    @Override
    public Duration every() {
        return Duration.ofSeconds(10);
    }

    @Override
    public boolean isNeeded() {
        return sql.query("select exists (select from lms) or exists (select from lms_launch)")
                .mapTo(Boolean.class)
                .one();
    }

    @Override
    public void run(Instant period) {
        launches.forgetExpired();
        Instant now = clock.instant();
        Map<String, Instant> times = Map.of("now", now, "ended", now.minus(AFTER_TERM));
        String free = LmsClasses.LINKED + "where wait_until <= :now and coalesce(archived_at > :ended, true)";
        Set<Long> behind = sql.report(free + """
                 and (look_at <= :now or exists (select from %s)
                      or class.id in (select class_id from lms_student where counted is distinct from changes))""".formatted(LmsScores.DUE))
                .bindMap(times)
                .mapTo(LmsClass.class)
                .map(LmsClass::id)
                .set();
        Map<LiveCourse, Long> digests = new HashMap<>();
        for (LmsClass linked :
                sql.query(free).bindMap(times).mapTo(LmsClass.class).list()) {
            catalog.find(linked.courseId())
                    .filter(course -> behind.contains(linked.id())
                            || digests.computeIfAbsent(course, this::digest) != linked.syllabus())
                    .ifPresent(course -> syncTimes.queue(linked));
        }
    }

    private long digest(LiveCourse course) {
        return syllabuses.of(course, null).digest();
    }
}
