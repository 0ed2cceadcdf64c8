package onbai.learning.certificates;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.learning.record.Progress;
import onbai.learning.record.Standings;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;

/** A learner has at most one certificate for a course. */
@Singleton
public record Certificates(Sql sql, Standings standings, Clock clock) {

    public Optional<Certificate> of(long account, LiveCourse course) {
        return sql.inTransaction(() -> Certificate.find(
                        "accountId = :account and courseId = :course",
                        Map.of("account", account, "course", course.id()))
                .firstResultOptional());
    }

    Optional<Certificate> withCode(String code) {
        return sql.inTransaction(() -> Certificate.findByIdOptional(code));
    }

    /** Gives the one that they have, however the course has grown since. */
    Certificate issue(Viewer learner, LiveCourse course) {
        return of(learner.id(), course).orElseGet(() -> issueFirst(learner, course));
    }

    private Certificate issueFirst(Viewer learner, LiveCourse course) {
        Progress progress = standings.read(learner.id(), course).in(course);
        if (!progress.finished()) {
            throw new Refusal(409, "certificates.unfinished", progress.done(), progress.total());
        }
        sql.update("""
                insert into certificate (code, account_id, course_id, holder, course_title, course_lang, lessons, issued_on)
                select :code, id, :course.id, name, :course.title, :course.lang, :lessons, :today
                from account where id = :account on conflict do nothing""")
                .bindMethods("course", course)
                .bindMap(Map.of("code", LinkCode.create(), "account", learner.id(), "lessons", progress.total()))
                .bind("today", LocalDate.ofInstant(clock.instant(), learner.zone()))
                .execute();
        return of(learner.id(), course).orElseThrow(Refusal::signInFirst);
    }
}
