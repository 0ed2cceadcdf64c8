package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import onbai.catalog.LiveLesson;
import onbai.learning.practice.Submission;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;

/** Commits one answer of an attempt under way. It gives no verdict. */
@Singleton
class SaveAnswer {
    /** The lock makes a save either precede a submission, and count, or follow it, and be refused. */
    private static final String SAVE = """
            with sitting as (
              select id from checkpoint_attempt
              where (account_id, lesson_id, number) = (?, ?, ?) and submitted_at is null
                and (deadline is null or deadline > ?)
              for share)
            update checkpoint_answer asked set answer = ?
            from sitting, item_version version
            where attempt_id = sitting.id and position = ? and version.id = item_version_id
            returning asked.*, version.content, '{}'::text[] as accepted, false as regraded""";

    private final EnterCheckpoint enter;
    private final Database database;
    private final Clock clock;

    SaveAnswer(EnterCheckpoint enter, Database database, Clock clock) {
        this.enter = enter;
        this.database = database;
        this.clock = clock;
    }

    Receipt save(Caller caller, LiveLesson lesson, int number, int position, List<String> answer) {
        Viewer student = enter.admit(caller, lesson);
        String[] parts = Submission.checked(answer).toArray(String[]::new);
        return database.first(SAVE, Asked::read, student.id(), lesson.id(), number, clock.instant(), parts, position)
                .map(asked -> Receipt.of(asked, lesson.course()))
                .orElseThrow(
                        () -> enter.candidacy(student, lesson).sitting(number).isUnderWay()
                                ? Refusal.notFound()
                                : new Refusal(409, "checkpoint.over"));
    }
}
