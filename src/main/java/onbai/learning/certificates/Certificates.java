package onbai.learning.certificates;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.learning.record.Progress;
import onbai.learning.record.Standings;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;

/** A learner has at most one certificate for a course. */
@Singleton
public class Certificates {
    private final Database database;
    private final Standings standings;
    private final Clock clock;

    Certificates(Database database, Standings standings, Clock clock) {
        this.database = database;
        this.standings = standings;
        this.clock = clock;
    }

    public Optional<Certificate> of(long account, LiveCourse course) {
        return find("account_id = ? and course_id = ?", account, course.id());
    }

    Optional<Certificate> withCode(String code) {
        return find("code = ?", code);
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
        database.update(
                """
                insert into certificate (code, account_id, course_id, holder, course_title, course_lang, lessons, issued_on)
                select ?, id, ?, name, ?, ?, ?, ? from account where id = ? on conflict do nothing""",
                LinkCode.create(),
                course.id(),
                course.title(),
                course.lang(),
                progress.total(),
                LocalDate.ofInstant(clock.instant(), learner.zone()),
                learner.id());
        return of(learner.id(), course).orElseThrow(Refusal::signInFirst);
    }

    private Optional<Certificate> find(String condition, Object... arguments) {
        return database.first(
                "select * from certificate where " + condition,
                row -> new Certificate(
                        row.text("code"),
                        row.text("holder"),
                        row.text("course_title"),
                        row.text("course_lang"),
                        row.asInt("lessons"),
                        requireNonNull(row.valueOrNull("issued_on", LocalDate.class))),
                arguments);
    }
}
