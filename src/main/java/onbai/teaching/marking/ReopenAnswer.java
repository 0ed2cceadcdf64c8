package onbai.teaching.marking;

import jakarta.inject.Singleton;
import onbai.learning.record.RecordOfWork;
import onbai.learning.written.WrittenAnswer;
import onbai.learning.written.WrittenAnswers;
import onbai.people.account.AuditLog;
import onbai.platform.web.Refusal;

/** Lets a student hand in another answer, even after the work has closed, or takes that back. */
@Singleton
record ReopenAnswer(RecordOfWork record, WrittenAnswers answers, ShowSheet showSheet, AuditLog audit) {
    void set(MarkedItem item, long id, boolean reopened) {
        record.writeIfPresent(answers.get(id).accountId(), unused -> {
            MarkingSheet sheet = showSheet.of(item, id);
            WrittenAnswer answer = sheet.answer();
            if (!sheet.mayReopen()) {
                throw new Refusal(409, sheet.frozen() ? "marking.archived" : "marking.notLast");
            } else if (answer.reopened() != reopened) {
                answers.setReopened(answer, reopened);
                audit.add(
                        item.room().viewer(),
                        reopened ? AuditLog.Action.WORK_REOPENED : AuditLog.Action.GRANT_WITHDRAWN,
                        answer.accountId(),
                        answer.courseId(),
                        item.title());
            }
        });
    }
}
