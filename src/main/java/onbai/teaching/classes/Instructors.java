package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.learning.enrolment.Memberships.Person;
import onbai.platform.database.Database;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;

/** Co-instructors come by a link, since anyone can sign up with any address. */
@Singleton
class Instructors {
    private static final Duration INVITATION_LIFE = Duration.ofDays(7);
    private static final int MOST_OPEN_INVITATIONS = 20;

    private final Database database;
    private final Clock clock;
    private final Staff staff;

    Instructors(Database database, Clock clock, Staff staff) {
        this.database = database;
        this.clock = clock;
        this.staff = staff;
    }

    List<Person> of(LiveCourse course) {
        return database.list(
                """
                select id, name, email from course_staff join account on id = account_id
                where course_id = ? and role = 'instructor' order by folded_name""", row -> new Person(row.asLong("id"), row.text("name"), row.text("email")), course.id());
    }

    List<String> openInvitations(LiveCourse course) {
        return database.list(
                "select code from instructor_invitation where course_id = ? and expires_at > ? order by expires_at",
                row -> row.text("code"),
                course.id(),
                clock.instant());
    }

    void invite(Classroom room) {
        if (openInvitations(room.course()).size() >= MOST_OPEN_INVITATIONS) {
            throw Refusal.invalid("classes.tooManyInvitations", MOST_OPEN_INVITATIONS);
        }
        database.update(
                "insert into instructor_invitation (code, course_id, expires_at) values (?, ?, ?)",
                LinkCode.create(),
                room.course().id(),
                clock.instant().plus(INVITATION_LIFE));
    }

    void withdrawInvitations(LiveCourse course) {
        database.update("delete from instructor_invitation where course_id = ?", course.id());
    }

    void dismiss(Classroom room, long account) {
        if (account == room.instructor().id()) {
            throw Refusal.invalid("classes.notYourself");
        }
        staff.dismiss(room.instructor(), account, room.course().id(), Staff.Role.INSTRUCTOR);
    }
}
