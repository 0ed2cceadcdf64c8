package onbai.teaching.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;

/**
 * What reports show of one student. Shares run from 0 to 1, and are null where there is nothing to judge by.
 *
 * @param recall the mean chance that they would answer an item that they have met
 * @param scores for each piece of graded work
 * @param pending the columns, from 1, of those that are still being marked
 */
public record Totals(
        int lessonsDone,
        @Nullable Double grade,
        @Nullable Double soFar,
        @Nullable Double firstTry,
        @Nullable Double recall,
        @JsonUnwrapped @Nested Concerns concerns,
        @Nested LessonStates lessons,
        List<@Nullable Double> scores,
        List<Long> pending) {

    static final String COLUMNS =
            "lessons_done, grade, so_far, first_try, recall, needs, need_subjects, need_amounts, lessons, scores, pending";
}
