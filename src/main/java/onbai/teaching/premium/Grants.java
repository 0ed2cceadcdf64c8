package onbai.teaching.premium;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;

/** The accounts that may read a course's premium lessons. */
@Singleton
public class Grants {
    static final int LISTED = 200;

    public record Holder(long account, String name, String email) {}

    private final Database database;
    private final Clock clock;

    Grants(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Returns false if they had it already. */
    boolean grant(long account, LiveCourse course) {
        return database.update(
                        "insert into premium_grant (account_id, course_id, granted_at) values (?, ?, ?) on conflict do nothing",
                        account,
                        course.id(),
                        clock.instant())
                == 1;
    }

    /**
     * Only to someone already in the course, so that an instructor cannot probe who has an account, and only to a
     * confirmed address, since anyone can sign up with any.
     */
    void grantToStudent(String email, LiveCourse course) {
        long account = database.first(
                        "select id from account join enrolment on account_id = id where email = lower(?) and confirmed and course_id = ?",
                        row -> row.asLong("id"),
                        email.strip(),
                        course.id())
                .orElseThrow(() -> Refusal.invalid("premium.noStudent"));
        grant(account, course);
    }

    void withdraw(long account, LiveCourse course) {
        database.update("delete from premium_grant where account_id = ? and course_id = ?", account, course.id());
    }

    /** The newest, among those whose name or address holds {@code search}. */
    List<Holder> holders(LiveCourse course, String search) {
        return database.list(
                """
                select id, name, email from premium_grant join account on id = account_id
                where course_id = ? and strpos(lower(name || ' ' || email), lower(?)) > 0
                order by granted_at desc limit ?""",
                row -> new Holder(row.asLong("id"), row.text("name"), row.text("email")),
                course.id(),
                search.strip(),
                LISTED);
    }
}
