package onbai.report;

import static java.util.Objects.requireNonNull;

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
 * @param need a {@link Need}'s label; its subject is the identity of a checkpoint or an item
 * @param stages a {@link Stage}'s letter for each lesson
 * @param lessonRecall for each lesson, in percent
 * @param scores for each piece of graded work
 */
public record Totals(
        int lessonsDone,
        @Nullable Double grade,
        @Nullable Double firstTry,
        @Nullable Double recall,
        @Nullable String need,
        long needSubject,
        double needAmount,
        String stages,
        List<@Nullable Short> lessonRecall,
        List<@Nullable Double> scores) {

    static final String COLUMNS =
            "lessons_done, grade, first_try, recall, need, need_subject, need_amount, stages, lesson_recall, scores";

    /** A student who has not been counted yet reads as one who has done nothing. */
    static Totals read(Row row, Syllabus syllabus) throws SQLException {
        String stages = row.valueOrNull("stages", String.class);
        int lessons = syllabus.lessons().size();
        return new Totals(
                row.asInt("lessons_done"),
                row.valueOrNull("grade", Double.class),
                row.valueOrNull("first_try", Double.class),
                row.valueOrNull("recall", Double.class),
                row.valueOrNull("need", String.class),
                row.asLong("need_subject"),
                row.asDouble("need_amount"),
                stages == null ? String.valueOf(Stage.NEW.letter()).repeat(lessons) : stages,
                Arrays.asList(stages == null ? new Short[lessons] : (Short[]) array(row, "lesson_recall")),
                Arrays.asList(stages == null ? new Double[syllabus.graded().size()] : (Double[]) array(row, "scores")));
    }

    Stage stage(int lesson) {
        return Stage.of(stages.charAt(lesson));
    }

    /** The lesson after the furthest one done; past the end, the first that they skipped. -1 once all are done. */
    int place() {
        int next = stages.lastIndexOf(Stage.DONE.letter()) + 1;
        if (next < stages.length()) {
            return next;
        }
        return stages.replace(Stage.BEGUN.letter(), Stage.NEW.letter()).indexOf(Stage.NEW.letter());
    }

    private static Object array(Row row, String column) throws SQLException {
        return requireNonNull(row.valueOrNull(column, Array.class)).getArray();
    }
}
