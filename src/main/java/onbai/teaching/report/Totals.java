package onbai.teaching.report;

import java.sql.Array;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import onbai.platform.database.Row;
import org.jspecify.annotations.Nullable;

/**
 * What reports show of one student. Shares run from 0 to 1, and are null where there is nothing to judge by.
 *
 * @param recall the mean chance that they would answer an item that they have met
 * @param needSubject the identity of a checkpoint or an item
 * @param scores for each piece of graded work
 */
public record Totals(
        int lessonsDone,
        @Nullable Double grade,
        @Nullable Double firstTry,
        @Nullable Double recall,
        @Nullable Need need,
        long needSubject,
        double needAmount,
        LessonStates lessons,
        List<@Nullable Double> scores) {

    static final String COLUMNS =
            "lessons_done, grade, first_try, recall, need, need_subject, need_amount, lessons, scores";

    /** A student who has not been counted yet reads as one who has done nothing. */
    static Totals read(Row row, Syllabus syllabus) throws SQLException {
        byte[] lessons = row.valueOrNull("lessons", byte[].class);
        Array scores = row.valueOrNull("scores", Array.class);
        return new Totals(
                row.asInt("lessons_done"),
                row.valueOrNull("grade", Double.class),
                row.valueOrNull("first_try", Double.class),
                row.valueOrNull("recall", Double.class),
                Need.of(row.valueOrNull("need", String.class)),
                row.asLong("need_subject"),
                row.asDouble("need_amount"),
                lessons == null ? LessonStates.allNew(syllabus.lessons().size()) : new LessonStates(lessons),
                Arrays.asList(scores == null ? new Double[syllabus.graded().size()] : (Double[]) scores.getArray()));
    }
}
