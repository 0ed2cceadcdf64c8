package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.mail.Letter;
import onbai.platform.mail.MailJob;
import onbai.platform.mail.Mailer;
import onbai.platform.web.Language;

/** Points a course's instructors to its {@link DeletionNotices}. The mail names no student. */
@Singleton
@JobKind("mail-deletion-notice")
record MailDeletionNotice(Sql sql, Jobs jobs, Catalog catalog, Mailer mailer, Clock clock)
        implements MailJob<MailDeletionNotice.Order> {

    record Order(long instructor, long course) {}

    record Waiting(long instructor, long oldestNotice) {}

    record Recipient(String email, String language) {}

    /** While the same notice waits, at most once an hour: whoever holds a cohort's link can join and delete without end. */
    void queue(long course) {
        if (!mailer.isConfigured()) {
            return;
        }
        Instant hour = clock.instant().truncatedTo(ChronoUnit.HOURS);
        sql.query("""
                select account_id as instructor, (select min(id) from deletion_notice where course_id = :course) as oldest_notice
                from course_staff where course_id = :course and role = 'instructor'""")
                .bind("course", course)
                .mapTo(Waiting.class)
                .list()
                .forEach(one -> jobs.enqueue(NewJob.of(kind(), new Order(one.instructor(), course))
                        .once(one.instructor() + " " + one.oldestNotice() + " " + hour)));
    }

    @Override
    public void run(Order order) {
        sql.query("""
                select email, language from course_staff join account on id = account_id
                where (account_id, course_id, role) = (:instructor, :course, 'instructor') and not locked""")
                .bindMap(Map.of("instructor", order.instructor(), "course", order.course()))
                .mapTo(Recipient.class)
                .findOne()
                .ifPresent(to -> catalog.findOrFail(order.course()).ifPresent(course -> send(to, course)));
    }

    private void send(Recipient to, LiveCourse course) {
        Language language = Language.ofTag(to.language());
        String link = mailer.link(Classroom.path(course, "/class"));
        mailer.send(new Letter(
                to.email(),
                language.text("classes.deletionSubject", course.title()),
                language.text("classes.deletionText", course.title(), link)));
    }
}
