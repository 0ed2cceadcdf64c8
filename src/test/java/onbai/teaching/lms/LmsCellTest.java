package onbai.teaching.lms;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.core.course.Group;
import onbai.core.dates.Place;
import onbai.core.dates.Timetable;
import onbai.core.standing.Mark;
import onbai.core.standing.WorkResult;
import onbai.learning.grade.GradeSheet;
import onbai.learning.grade.GradedWork;
import onbai.learning.record.Work;
import onbai.learning.schedule.StudentDates;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class LmsCellTest {
    @Test
    void anArchivedTermsZeroStaysWhileWorkOfALaterTermIsBeingMarked() {
        assertThat(gradeWithWorkPending(null)).isNull();
        assertThat(gradeWithWorkPending(Instant.EPOCH)).isZero();
    }

    private static @Nullable BigDecimal gradeWithWorkPending(@Nullable Instant archivedAt) {
        var essay = new Work(Work.Kind.WRITTEN, 1);
        var sheet = new GradeSheet(
                List.of(new GradedWork(1, essay, "Essay", null, 1, Group.NONE)),
                List.of(Mark.NONE),
                Map.of(essay, new WorkResult(null, null, false, true, null, false)),
                new StudentDates(Timetable.EMPTY, new Place(1L, 1L, Instant.EPOCH, archivedAt), 1));
        return LmsCell.of(new LmsColumns.Column(1, LinkTarget.grade(1).key()), "lan", 1, sheet)
                .orElseThrow()
                .percent();
    }
}
