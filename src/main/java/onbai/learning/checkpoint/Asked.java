package onbai.learning.checkpoint;

import java.sql.SQLException;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.core.course.Item;
import onbai.core.grading.Accepted;
import onbai.core.grading.Grade;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Showing;
import onbai.core.grading.Verdict;
import onbai.learning.practice.AcceptedAnswers;
import onbai.platform.database.Row;
import onbai.platform.database.StoredJson;
import org.jspecify.annotations.Nullable;

/**
 * One question of an attempt.
 *
 * @param position from 1
 * @param content the version that was live when the attempt began, or the one that it was regraded by
 * @param grade null until the attempt is submitted
 */
record Asked(
        int position,
        long item,
        long version,
        Item content,
        long seed,
        List<String> answer,
        @Nullable Grade grade,
        List<Accepted> accepted,
        boolean regraded) {

    /** For a row of {@code checkpoint_answer} with its version's {@code content}. */
    static Asked read(Row row) throws SQLException {
        String verdict = row.valueOrNull("verdict", String.class);
        return new Asked(
                row.asInt("position"),
                row.asLong("item_id"),
                row.asLong("item_version_id"),
                StoredJson.read(row.text("content"), Item.class),
                row.asLong("seed"),
                row.list("answer", String[].class),
                verdict == null ? null : new Grade(Verdict.of(verdict), row.asDouble("score"), List.of()),
                row.is("regraded") ? List.of() : AcceptedAnswers.read(row),
                row.is("regraded"));
    }

    Showing showing(LiveCourse course) {
        return new Showing(content, course.lang(), course.vocabulary(), seed);
    }

    /** With the accepted answers, unless they came too late for the score that stands. */
    Grade judge(LiveCourse course) {
        Grade lenient = judge(course, accepted);
        return grade == null || grade.score() >= lenient.score() ? lenient : judge(course, List.of());
    }

    private Grade judge(LiveCourse course, List<Accepted> added) {
        var showing = new Showing(Accepted.addTo(content, added), course.lang(), course.vocabulary(), seed);
        return QuestionTypes.of(content).grade(showing, answer);
    }

    boolean isAnswered() {
        return !answer.stream().allMatch(String::isBlank);
    }
}
