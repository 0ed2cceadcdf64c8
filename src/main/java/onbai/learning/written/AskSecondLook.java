package onbai.learning.written;

import jakarta.inject.Singleton;
import onbai.learning.record.RecordOfWork;
import onbai.learning.schedule.Schedules;
import onbai.people.account.Viewer;
import onbai.platform.web.Refusal;

/** Puts a marked answer back at the head of its markers' queue, once. Its mark stands meanwhile. */
@Singleton
record AskSecondLook(RecordOfWork record, WrittenAnswers answers, Marks marks, Schedules schedules) {
    private static final int LONGEST_REASON = 2_000;

    void ask(Viewer student, long id, String typed) {
        String reason = typed.strip();
        record.change(student.id(), unused -> {
            WrittenAnswer answer = answers.get(id);
            if (answer.accountId() != student.id() || marks.released(answer).isEmpty()) {
                throw Refusal.notFound();
            } else if (reason.isEmpty() || reason.length() > LONGEST_REASON) {
                throw Refusal.invalid("written.reasonNeeded", LONGEST_REASON);
            } else if (reason.equals(answer.secondLook())) {
                return;
            } else if (answer.secondLook() != null) {
                throw new Refusal(409, "written.askedAlready");
            } else if (schedules.place(student.id(), answer.courseId()).archivedAt() != null) {
                throw new Refusal(409, "schedule.termEnded");
            }
            answers.askSecondLook(answer, reason);
        });
    }
}
