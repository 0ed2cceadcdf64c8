package onbai.teaching.student;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import onbai.learning.checkpoint.CheckpointStatus;
import onbai.learning.enrolment.Cohort;
import onbai.learning.grade.Explanation;
import onbai.learning.grade.GradeLine;
import onbai.platform.web.Paging;
import onbai.teaching.classes.Classroom;
import onbai.teaching.report.Student;
import org.jspecify.annotations.Nullable;

/**
 * What a student's page shows.
 *
 * @param checkpoints by their lessons' ids, where they stand with each that they have begun or that limits attempts
 */
public record StudentView(
        Student student,
        Explanation grade,
        List<Cohort> earlierTerms,
        Map<Long, CheckpointStatus> checkpoints,
        List<WorkHistory.Event> history,
        Paging paging,
        List<StudentAnswers.Line> attempts,
        DateTimeFormatter times) {

    public List<WorkHistory.Event> events(GradeLine line) {
        return history.stream()
                .filter(event -> event.work().equals(line.work().work()))
                .toList();
    }

    /** Null where a granted attempt would give them nothing. */
    public @Nullable CheckpointStatus grantable(GradeLine line) {
        CheckpointStatus status =
                line.work().isCheckpoint() ? checkpoints.get(line.work().work().id()) : null;
        return status != null
                        && (status.allowance().limit() != null
                                || status.allowance().keysSeen())
                ? status
                : null;
    }

    /** An assistant only marks, and an archived student's term is over. */
    public boolean mayArrange(Classroom room) {
        return !room.assistant() && grade.frozenAt() == null;
    }

    public String time(Instant at) {
        return times.format(at);
    }
}
