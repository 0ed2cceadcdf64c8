package onbai.catalog;

import jakarta.inject.Singleton;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import onbai.people.account.AuditLog;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Who writes and who teaches each course. Always read from PostgreSQL, so a lost role is lost at once. */
@Singleton
public class Staff {

    public enum Role {
        AUTHOR,
        INSTRUCTOR;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Database database;
    private final AuditLog audit;

    Staff(Database database, AuditLog audit) {
        this.database = database;
        this.audit = audit;
    }

    public void appoint(@Nullable Viewer actor, long account, LiveCourse course, Role role) {
        change(
                actor,
                AuditLog.Action.ROLE_GIVEN,
                "insert into course_staff (account_id, course_id, role) values (?, ?, ?) on conflict do nothing",
                account,
                course.id(),
                role);
    }

    /** An instructor's open invitations go too, because the one who is dismissed has seen them. */
    public void dismiss(@Nullable Viewer actor, long account, long course, Role role) {
        if (role == Role.INSTRUCTOR) {
            database.update("delete from instructor_invitation where course_id = ?", course);
        }
        change(
                actor,
                AuditLog.Action.ROLE_TAKEN,
                "delete from course_staff where account_id = ? and course_id = ? and role = ?",
                account,
                course,
                role);
    }

    private void change(
            @Nullable Viewer actor, AuditLog.Action action, String sql, long account, long course, Role role) {
        database.inTransaction(() -> {
            int changed = database.update(sql, account, course, role.label());
            if (changed > 0) {
                audit.add(actor, action, account, course, role.label());
            }
            return changed;
        });
    }

    /** An admin has every role in every course. */
    public Set<Role> roles(Viewer viewer, LiveCourse course) {
        return roles(viewer, course.id());
    }

    private Set<Role> roles(Viewer viewer, long course) {
        if (viewer.admin()) {
            return EnumSet.allOf(Role.class);
        }
        return Set.copyOf(database.list(
                "select upper(role) as role from course_staff where account_id = ? and course_id = ?",
                row -> Role.valueOf(row.text("role")),
                viewer.id(),
                course));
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
