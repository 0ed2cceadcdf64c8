package onbai.learning.enrolment;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Joining and leaving a course's class. None of it touches what a learner has done or may read. */
@Singleton
public class Memberships {
    public static final int MOST_REMOVED_SHOWN = 200;

    /** {@code cohort} is its name. */
    public record Membership(@Nullable String cohort, boolean left, boolean removed) {}

    public record Person(long id, String name, String email) {}

    private final Database database;
    private final Clock clock;

    Memberships(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public Optional<Membership> of(long account, LiveCourse course) {
        return database.first(
                """
                select name, ended = 'left' as has_left, ended = 'removed' as removed
                from enrolment left join cohort on cohort.id = cohort_id
                where account_id = ? and enrolment.course_id = ?""",
                row -> new Membership(row.valueOrNull("name", String.class), row.is("has_left"), row.is("removed")),
                account,
                course.id());
    }

    /** With no cohort given, they keep the one they have. Only an instructor brings back someone who was removed. */
    public void join(long account, LiveCourse course, @Nullable Long cohort) {
        int joined = database.update("""
                insert into enrolment (course_id, account_id, enrolled_at, cohort_id) values (?, ?, ?, ?::bigint)
                on conflict (course_id, account_id) do update
                set ended = null, cohort_id = coalesce(excluded.cohort_id, enrolment.cohort_id)
                where enrolment.ended is distinct from 'removed'""", course.id(), account, clock.instant(), cohort);
        if (joined == 0) {
            throw new Refusal(403, "classes.youWereRemoved");
        }
    }

    public void leave(long account, LiveCourse course) {
        change(account, course, null, "left");
    }

    public void remove(long account, LiveCourse course) {
        change(account, course, null, "removed");
    }

    /** Does nothing to a student who left of their own will. */
    public void restore(long account, LiveCourse course) {
        change(account, course, "removed", null);
    }

    public void move(long account, LiveCourse course, @Nullable Cohort cohort) {
        database.update(
                "update enrolment set cohort_id = ?::bigint where course_id = ? and account_id = ? and ended is null",
                cohort == null ? null : cohort.id(),
                course.id(),
                account);
    }

    public List<Person> removed(LiveCourse course) {
        return database.list(
                """
                select id, name, email from enrolment join account on id = account_id
                where course_id = ? and ended = 'removed' order by folded_name limit ?""",
                row -> new Person(row.asLong("id"), row.text("name"), row.text("email")),
                course.id(),
                MOST_REMOVED_SHOWN);
    }

    private void change(long account, LiveCourse course, @Nullable String from, @Nullable String to) {
        database.update(
                "update enrolment set ended = ? where course_id = ? and account_id = ? and ended is not distinct from ?",
                to,
                course.id(),
                account,
                from);
    }
}
