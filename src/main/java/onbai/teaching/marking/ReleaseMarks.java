package onbai.teaching.marking;

import jakarta.inject.Singleton;
import java.util.List;
import onbai.learning.written.Marks;
import onbai.people.account.AuditLog;
import onbai.teaching.classes.Classroom;

/** Keeps an item's marks from students, and lets them out together. */
@Singleton
record ReleaseMarks(Marks marks, ClassAnswers inClass, MarkMany markMany, AuditLog audit) {
    void hold(MarkedItem item) {
        marks.setHolding(item.id(), true);
    }

    /** With one cohort in view, the others' marks are still held. */
    void release(MarkedItem item) {
        Classroom room = item.room();
        if (room.cohort() == null) {
            marks.setHolding(item.id(), false);
        }
        List<Long> held = inClass.held(item);
        markMany.release(held);
        if (!held.isEmpty()) {
            audit.inCourse(
                    room.viewer(),
                    AuditLog.Action.MARKS_RELEASED,
                    room.course().id(),
                    item.title() + " · " + held.size());
        }
    }
}
