package onbai.teaching.inbox;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import onbai.learning.enrolment.PlacesChanged;
import onbai.learning.news.News;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.RecurringJob;
import org.jdbi.v3.core.statement.Query;

/** Tells those who have joined a class of the recent {@link Notices} that they missed. */
@Singleton
@JobKind("late-notices")
record LateNotices(Sql sql, News news, Clock clock) implements RecurringJob {
    /** Someone who joins gets the notices of this long before. */
    private static final Duration STILL_NEWS = Duration.ofDays(30);

    /** Takes a further condition on the students, and then {@link #BY_NOTICE}. */
    private static final String MISSED = """
            select notice.id, course_id, array_agg(account_id) as students from notice join student using (course_id)
            where need is null and posted_at > :since and (notice.cohort_id is null or notice.cohort_id = student.cohort_id)
            and not exists (select from cohort where id = student.cohort_id and archived_at is not null)
            and not exists (select from news where (news.account_id, kind, subject_id) = (student.account_id, 'notice', notice.id))
            """;

    private static final String BY_NOTICE = " group by notice.id order by notice.id";

    private record Missed(long id, long courseId, List<Long> students) {}

    @Override
    public Duration every() {
        return Duration.ofMinutes(15);
    }

    /** Those who come in by a link or a move get the recent notices at once. */
    void follow(@Observes PlacesChanged change) {
        tell(sql.query(MISSED + "and course_id = :course and account_id = any (:accounts)" + BY_NOTICE)
                .bind("course", change.courseId())
                .bindArray("accounts", Long.class, change.accounts()));
    }

    /** For self-paced readers, who become students by their first answer. */
    @Override
    public void run(Instant quarter) {
        tell(sql.query(MISSED + "and student.active_at > :lately" + BY_NOTICE)
                .bind("lately", clock.instant().minus(Duration.ofDays(1))));
    }

    private void tell(Query missing) {
        missing.bind("since", clock.instant().minus(STILL_NEWS))
                .mapTo(Missed.class)
                .list()
                .forEach(missed -> news.tellOnce(missed.students(), Notices.NEWS_KIND, missed.courseId(), missed.id()));
    }
}
