package onbai.learning.enrolment;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Sql;
import onbai.platform.database.StoredJson;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Joining and leaving a course's class. None of it touches what a learner has done or may read. */
@Singleton
public record Memberships(Sql sql, Clock clock) {
    private static final int MOST_REMOVED_SHOWN = 200;

    /** {@code cohort} is its name. */
    public record Membership(@Nullable String cohort, boolean left, boolean removed) {}

    public record Person(long id, String name, String email) {}

    /** To a cohort, or out of any. */
    public record Move(long account, @Nullable Long cohort) {}

    public Optional<Membership> of(long account, LiveCourse course) {
        return sql.query("""
                select name as cohort, ended = 'left' as left, ended = 'removed' as removed
                from enrolment left join cohort on cohort.id = cohort_id
                where account_id = :account and enrolment.course_id = :course""")
                .bindMap(Map.of("account", account, "course", course.id()))
                .mapTo(Membership.class)
                .findOne();
    }

    /** The ids of the courses that they are enrolled in, and have not left. Removal does not end their own study. */
    public Set<Long> coursesOf(long account) {
        return sql.query(
                        "select course_id from enrolment where account_id = :account and ended is distinct from 'left'")
                .bind("account", account)
                .mapTo(Long.class)
                .set();
    }

    /** With no cohort given, they keep the one they have. Only an instructor brings back someone who was removed. */
    public void join(long account, LiveCourse course, @Nullable Long cohort) {
        int joined = sql.update("""
                insert into enrolment (course_id, account_id, enrolled_at, cohort_id)
                values (:course, :account, :now, :cohort)
                on conflict (course_id, account_id) do update
                set ended = null, cohort_id = coalesce(excluded.cohort_id, enrolment.cohort_id)
                where enrolment.ended is distinct from 'removed'""")
                .bindMap(Map.of("course", course.id(), "account", account, "now", clock.instant()))
                .bind("cohort", cohort)
                .execute();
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

    /** Does nothing to a student who is out of the class. */
    public void move(long account, LiveCourse course, @Nullable Cohort cohort) {
        sql.update(
                        "update enrolment set cohort_id = :cohort where course_id = :course and account_id = :account and ended is null")
                .bindMap(Map.of("course", course.id(), "account", account))
                .bind("cohort", cohort == null ? null : cohort.id())
                .execute();
    }

    /** Also those who are out of the class, who will come back into that cohort. */
    public void moveAll(LiveCourse course, List<Move> moves) {
        sql.update("""
                update enrolment set cohort_id = cohort
                from json_to_recordset(:moves::json) move (account bigint, cohort bigint)
                where course_id = :course and account_id = account""")
                .bindMap(Map.of("moves", StoredJson.write(moves), "course", course.id()))
                .execute();
    }

    public List<Person> removed(LiveCourse course) {
        return sql.query("""
                select id, name, email from enrolment join account on id = account_id
                where course_id = :course and ended = 'removed' order by folded_name limit :most""")
                .bindMap(Map.of("course", course.id(), "most", MOST_REMOVED_SHOWN))
                .mapTo(Person.class)
                .list();
    }

    private void change(long account, LiveCourse course, @Nullable String from, @Nullable String to) {
        sql.update("""
                update enrolment set ended = :to
                where course_id = :course and account_id = :account and ended is not distinct from :from""")
                .bindMap(Map.of("course", course.id(), "account", account))
                .bind("from", from)
                .bind("to", to)
                .execute();
    }
}
