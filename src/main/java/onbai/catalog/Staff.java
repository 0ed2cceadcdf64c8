package onbai.catalog;

import jakarta.inject.Singleton;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import onbai.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;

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

    Staff(Database database) {
        this.database = database;
    }

    public void appoint(long account, LiveCourse course, Role role) {
        database.update(
                "insert into course_staff (account_id, course_id, role) values (?, ?, ?) on conflict do nothing",
                account,
                course.id(),
                role.label());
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
