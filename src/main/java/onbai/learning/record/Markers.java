package onbai.learning.record;

import jakarta.inject.Singleton;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;

/** Who may read and score a student's work: the course's instructors, and the assistants of that student's cohort. */
@Singleton
public record Markers(Sql sql, Staff staff) {
    public void require(Viewer viewer, long student, LiveCourse course) {
        if (!assists(viewer.id(), student, course)) {
            staff.require(viewer, course, Staff.Role.INSTRUCTOR);
        }
    }

    public boolean assists(long assistant, long student, LiveCourse course) {
        return sql.query(
                        "select exists (select from assisted_student where (assistant_id, course_id, account_id) = (:assistant, :course, :student))")
                .bindMap(Map.of("assistant", assistant, "course", course.id(), "student", student))
                .mapTo(Boolean.class)
                .one();
    }
}
