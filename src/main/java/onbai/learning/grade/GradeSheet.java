package onbai.learning.grade;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import onbai.core.standing.CourseGrade;
import onbai.core.standing.Mark;
import onbai.core.standing.WorkResult;
import onbai.learning.record.Work;
import onbai.learning.schedule.StudentDates;
import org.jspecify.annotations.Nullable;

/**
 * One student's grade and what it is made of.
 *
 * @param marks one for each piece of {@code work}
 * @param results as they stand now, those of retired work and labs included
 */
public record GradeSheet(List<GradedWork> work, List<Mark> marks, Map<Work, WorkResult> results, StudentDates dates) {

    public CourseGrade grade() {
        return CourseGrade.of(weighed());
    }

    public CourseGrade soFar() {
        return CourseGrade.soFar(weighed());
    }

    /** When their cohort was archived, since when the sheet has not changed. */
    public @Nullable Instant frozenAt() {
        return dates.place().archivedAt();
    }

    /** Whether its score on this sheet may yet rise by a run or a mark. On a frozen one none does. */
    public boolean isBeingMarked(GradedWork one) {
        return frozenAt() == null
                && !one.isPractice()
                && results.getOrDefault(one.work(), WorkResult.NONE).isUnsettled();
    }

    /** Each is numbered by its index. */
    List<CourseGrade.Weighed> weighed() {
        return IntStream.range(0, work.size())
                .mapToObj(i -> new CourseGrade.Weighed(
                        i, work.get(i).points(), work.get(i).group(), marks.get(i)))
                .toList();
    }
}
