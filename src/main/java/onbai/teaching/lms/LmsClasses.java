package onbai.teaching.lms;

import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Cohort;
import onbai.learning.enrolment.Cohorts;
import onbai.people.account.AuditLog;
import onbai.platform.database.Sql;
import onbai.platform.lti.Launch;
import onbai.platform.lti.Launches;
import onbai.platform.lti.Person;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import org.jdbi.v3.core.statement.Query;

/** The courses that launches have come from, and their links with cohorts. Templates ask {@code inject:lmsClasses}. */
@Named
@Singleton
public record LmsClasses(Sql sql, Cohorts cohorts, AuditLog audit, Clock clock) {
    static final String LINKED = """
            select class.*, issuer, split_part(address, '//', 2) as lms_name, course_id, cohort.name as cohort_name,
                   join_code as cohort_join_code, archived_at as cohort_archived_at
            from lms_class class join lms on lms.id = lms_id join cohort on cohort.id = cohort_id
            """;

    /** An LMS's course that waits for an instructor. */
    public record Unlinked(long id, String title, String lmsName, String linkCode) {
        public String path() {
            return "/lti/link/" + linkCode;
        }
    }

    public List<LmsClass> of(LiveCourse course) {
        return sql.query(LINKED + "where course_id = :course order by archived_at is not null, title")
                .bind("course", course.id())
                .mapTo(LmsClass.class)
                .list();
    }

    /** Those of its running classes whose gradebook in the LMS is behind, and will not catch up by itself at once. */
    public List<LmsClass> failing(LiveCourse course) {
        return sql.query(LINKED + """
                where course_id = :course and archived_at is null and (failure is not null or exists (
                    select from lms_column join lms_score on column_id = lms_column.id join lms_student using (class_id, subject)
                    where class_id = class.id and send_at is not null and refusal is not null))""")
                .bind("course", course.id())
                .mapTo(LmsClass.class)
                .list();
    }

    Optional<LmsClass> find(long id) {
        return sql.query(LINKED + "where class.id = :id")
                .bind("id", id)
                .mapTo(LmsClass.class)
                .findOne();
    }

    Optional<LmsClass> find(Launch launch) {
        return sql.query(LINKED + "where lms_id = :lms and context = :context.id")
                .bindMethods(launch)
                .mapTo(LmsClass.class)
                .findOne();
    }

    /** Notes what a launch tells of its course. A launch that names no service leaves the known address. */
    void meet(Launch launch) {
        // Moodle names its roster only once the course has a link, so a student may be the first to bring it.
        String firstRoster = "class.members_url is null and excluded.members_url is not null";
        sql.update("""
                insert into lms_class as class (lms_id, context, title, members_url, columns_url, link_code, look_at, wait_until)
                values (:lms, :context.id, :context.title, :context.membersUrl, :context.columnsUrl, :code, :now, :now)
                on conflict (lms_id, context) do update
                set title = excluded.title, members_url = coalesce(excluded.members_url, class.members_url),
                    columns_url = coalesce(excluded.columns_url, class.columns_url),
                    looked_at = case when not (%1$s) then class.looked_at end,
                    look_at = case when :byTeacher or %1$s then :now else class.look_at end""".formatted(firstRoster))
                .bindMethods(launch)
                .bindMap(Map.of("code", LinkCode.create(), "now", clock.instant()))
                .bind("byTeacher", launch.person().role() == Person.Role.TEACHER)
                .execute();
    }

    /** For a launch whose course is not linked. Only its teachers learn the code. */
    Unlinked unlinked(Launch launch) {
        if (launch.person().role() != Person.Role.TEACHER) {
            throw new Refusal(409, "lms.notLinked");
        }
        meet(launch);
        return unlinked("lms_id = :lms and context = :context.id")
                .bindMethods(launch)
                .mapTo(Unlinked.class)
                .findOne()
                .orElseThrow(Launches::over);
    }

    Unlinked unlinked(String code, boolean lock) {
        return unlinked("link_code = :code" + (lock ? " for no key update of class" : ""))
                .bind("code", code)
                .mapTo(Unlinked.class)
                .findOne()
                .orElseThrow(() -> new Refusal(410, "lms.linkedAlready"));
    }

    /** Makes the cohort unless it exists. Returns the class's id. */
    long link(Classroom room, String code, String cohortName) {
        return sql.inTransaction(() -> {
            Unlinked offered = unlinked(code, true);
            Cohort cohort = cohorts.lock(room.course(), cohorts.named(room.course(), cohortName))
                    .orElseThrow(Cohorts::noSuchCohort);
            if (cohort.isArchived()) {
                throw new Refusal(409, "classes.archivedCohortExists", cohort.name());
            } else if (of(room.course()).stream()
                    .anyMatch(other -> other.cohort().id() == cohort.id())) {
                throw new Refusal(409, "lms.cohortTaken", cohort.name());
            }
            sql.update(
                            "update lms_class set link_code = null, cohort_id = :cohort, look_at = :now, picked_at = :now where id = :id")
                    .bindMap(Map.of("cohort", cohort.id(), "id", offered.id(), "now", clock.instant()))
                    .execute();
            audit.inCourse(
                    room.viewer(),
                    AuditLog.Action.LMS_LINKED,
                    room.course().id(),
                    offered.title() + " · " + offered.lmsName());
            return offered.id();
        });
    }

    /** The cohort, its students and the grades in the LMS stay. */
    void unlink(Classroom room, LmsClass linked) {
        sql.useTransaction(() -> {
            sql.update("delete from lms_class where id = :id")
                    .bindMethods(linked)
                    .execute();
            audit.inCourse(
                    room.viewer(),
                    AuditLog.Action.LMS_UNLINKED,
                    room.course().id(),
                    linked.title() + " · " + linked.lmsName());
        });
    }

    /** Whatever changes a class's members, columns or cells takes turns. It does nothing once the class is unlinked. */
    <T> Optional<T> inTurn(LmsClass linked, Supplier<T> change) {
        return sql.inTransaction(() -> sql.query("select id from lms_class where id = :id for no key update")
                .bindMethods(linked)
                .mapTo(Long.class)
                .findOne()
                .map(id -> change.get()));
    }

    void useTurn(LmsClass linked, Runnable change) {
        inTurn(linked, () -> {
            change.run();
            return true;
        });
    }

    private Query unlinked(String condition) {
        return sql.query("""
                select class.id, title, split_part(address, '//', 2) as lms_name, link_code
                from lms_class class join lms on lms.id = lms_id where link_code is not null and\s""" + condition);
    }
}
