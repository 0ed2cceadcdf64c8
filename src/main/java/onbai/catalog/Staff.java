package onbai.catalog;

import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import onbai.core.course.Labelled;
import onbai.people.account.AuditLog;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Who writes and who teaches each course. Always read from PostgreSQL, so a lost role is lost at once. */
@Singleton
public record Staff(Sql sql, AuditLog audit, Event<Dismissed> dismissed) {

    public enum Role implements Labelled {
        AUTHOR,
        INSTRUCTOR,
        /** Sees and marks the students of some cohorts. */
        ASSISTANT;

        public boolean teaches() {
            return this != AUTHOR;
        }
    }

    /** Fired in the transaction that takes a role away. */
    public record Dismissed(long account, long course, Role role) {}

    public void appoint(@Nullable Viewer actor, long account, LiveCourse course, Role role) {
        appoint(actor, account, course.id(), role);
    }

    public void appoint(@Nullable Viewer actor, long account, long course, Role role) {
        change(
                actor,
                AuditLog.Action.ROLE_GIVEN,
                "insert into course_staff (account_id, course_id, role) values (:account, :course, :role) on conflict do nothing",
                account,
                course,
                role);
    }

    public void dismiss(@Nullable Viewer actor, long account, long course, Role role) {
        String delete = "delete from course_staff where (account_id, course_id, role) = (:account, :course, :role)";
        sql.useTransaction(() -> {
            dismissed.fire(new Dismissed(account, course, role));
            change(actor, AuditLog.Action.ROLE_TAKEN, delete, account, course, role);
        });
    }

    private void change(
            @Nullable Viewer actor, AuditLog.Action action, String statement, long account, long course, Role role) {
        sql.useTransaction(() -> {
            int changed = sql.update(statement)
                    .bindMap(Map.of("account", account, "course", course, "role", role.label()))
                    .execute();
            if (changed > 0) {
                audit.add(actor, action, account, course, role.label());
            }
        });
    }

    /** Whether they are an admin or an author of any course, or may start one. */
    public boolean writesAny(Viewer viewer) {
        return viewer.admin()
                || sql.query("""
                select exists (select from course_staff where account_id = :account and role = 'author')
                    or exists (select from course_starter where account_id = :account)""")
                        .bind("account", viewer.id())
                        .mapTo(Boolean.class)
                        .one();
    }

    /** The ids of the courses in which they have been given a role. Being an admin adds none. */
    public Set<Long> courses(Viewer viewer) {
        return sql.query("select course_id from course_staff where account_id = :account")
                .bind("account", viewer.id())
                .mapTo(Long.class)
                .set();
    }

    /** The ids of the courses that they teach or assist in. An admin stands in wherever there is no instructor. */
    public Set<Long> inCareOf(Viewer viewer) {
        return sql.query("""
                select course_id from course_staff where account_id = :id and role <> 'author'
                union
                select id from course
                where :admin and not exists (select from course_staff where course_id = course.id and role = 'instructor')""")
                .bindMap(Map.of("id", viewer.id(), "admin", viewer.admin()))
                .mapTo(Long.class)
                .set();
    }

    /** An admin has every role in every course. */
    public Set<Role> roles(Viewer viewer, LiveCourse course) {
        return roles(viewer, course.id());
    }

    private Set<Role> roles(Viewer viewer, long course) {
        if (viewer.admin()) {
            return EnumSet.allOf(Role.class);
        }
        return sql.query("select upper(role) from course_staff where account_id = :account and course_id = :course")
                .bindMap(Map.of("account", viewer.id(), "course", course))
                .mapTo(Role.class)
                .set();
    }

    public void require(Viewer viewer, LiveCourse course, Role role) {
        require(viewer, course.id(), role);
    }

    /** By id, for a course that may be off the site. */
    public void require(Viewer viewer, long course, Role role) {
        if (!roles(viewer, course).contains(role)) {
            throw new Refusal(403, role == Role.AUTHOR ? "catalog.authorsOnly" : "catalog.instructorsOnly");
        }
    }
}
