package onbai.learning.record;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import onbai.core.standing.Answer;
import onbai.core.standing.Judgement;
import onbai.core.standing.Review;
import onbai.core.standing.ScoreOverride;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** What one transaction adds to the logs. */
final class NewRows {

    record AnswerRow(
            @JsonUnwrapped ItemKey key,
            int number,
            Answer.Kind kind,
            boolean firstTry,
            @Nullable Long attemptId,
            @JsonUnwrapped Answer answer) {}

    record JudgementRow(
            @JsonUnwrapped ItemKey key,
            int answerNumber,
            @JsonUnwrapped Judgement judgement) {}

    record OverrideRow(
            @JsonUnwrapped WorkKey key,
            String source,
            @JsonUnwrapped ScoreOverride override) {}

    record ReviewRow(
            @JsonUnwrapped ItemKey key,
            @Nullable Integer answerNumber,
            @JsonUnwrapped Review review) {}

    record UndoRow(@JsonUnwrapped ItemKey key, int number, Instant undoneAt) {}

    record PassageRow(long accountId, long courseId, long lessonId, Instant passedAt) {}

    final List<AnswerRow> answers = new ArrayList<>();

    /** Of answers and of whole pieces of work, in the order in which they were made. */
    final List<Record> judgements = new ArrayList<>();

    final List<ReviewRow> reviews = new ArrayList<>();
    final List<UndoRow> undos = new ArrayList<>();
    final List<PassageRow> passages = new ArrayList<>();

    Map<Long, Review> oldestReviews() {
        return reviews.stream()
                .collect(toMap(
                        row -> row.key().accountId(),
                        ReviewRow::review,
                        BinaryOperator.minBy(Comparator.comparing(Review::reviewedAt))));
    }

    void append(Sql sql) {
        sql.update("""
                with answers as (insert into answer select * from json_populate_recordset(null::answer, :answers::json)),
                judgements as (insert into judgement overriding user value
                               select * from json_populate_recordset(null::judgement, :judgements::json)),
                reviews as (insert into review select * from json_populate_recordset(null::review, :reviews::json)),
                undos as (insert into undone_review select * from json_populate_recordset(null::undone_review, :undos::json))
                insert into lesson_passage select * from json_populate_recordset(null::lesson_passage, :passages::json)
                on conflict do nothing""")
                .bind("answers", JsonRows.of(answers))
                .bind("judgements", JsonRows.of(judgements))
                .bind("reviews", JsonRows.of(reviews))
                .bind("undos", JsonRows.of(undos))
                .bind("passages", JsonRows.of(passages))
                .execute();
    }
}
