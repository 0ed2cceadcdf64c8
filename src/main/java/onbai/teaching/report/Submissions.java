package onbai.teaching.report;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;

/** The programs that one student has handed in. Trial runs are the student's own affair. */
@Singleton
class Submissions {
    private static final String OF_STUDENT =
            "from code_run where account_id = ? and course_id = ? and purpose <> 'trial' and report is not null";

    record Submission(long id, long item, Instant at, int passed, int total, boolean regrade) {}

    private final Database database;

    Submissions(Database database) {
        this.database = database;
    }

    List<Submission> of(long student, LiveCourse course) {
        return database.list(
                "select id, item_id, sent_at, passed, total, purpose = 'regrade' as regrade " + OF_STUDENT,
                row -> new Submission(
                        row.asLong("id"),
                        row.asLong("item_id"),
                        row.instant("sent_at"),
                        row.asInt("passed"),
                        row.asInt("total"),
                        row.is("regrade")),
                student,
                course.id());
    }

    String source(long student, LiveCourse course, long id) {
        return database.first(
                        "select source " + OF_STUDENT + " and id = ?",
                        row -> row.text("source"),
                        student,
                        course.id(),
                        id)
                .orElseThrow(Refusal::notFound);
    }
}
