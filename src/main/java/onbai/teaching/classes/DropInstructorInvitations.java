package onbai.teaching.classes;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import onbai.catalog.Staff;
import onbai.platform.database.Sql;

/** A course's open invitations go with a dismissed instructor, who has seen them. */
@Singleton
class DropInstructorInvitations {
    private final Sql sql;

    DropInstructorInvitations(Sql sql) {
        this.sql = sql;
    }

    void on(@Observes Staff.Dismissed dismissed) {
        if (dismissed.role() == Staff.Role.INSTRUCTOR) {
            sql.update("delete from instructor_invitation where course_id = :course")
                    .bind("course", dismissed.course())
                    .execute();
        }
    }
}
