package onbai.learning.written;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import onbai.core.grading.Grade;
import onbai.core.standing.Judgement;
import onbai.core.written.Marking;
import onbai.core.written.Rubric;
import onbai.learning.news.News;
import onbai.learning.record.ItemKey;
import onbai.learning.record.Recording;
import onbai.people.account.Viewer;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/**
 * The marks of written answers. One becomes a judgement when it is released, so nothing that follows the record can tell
 * of a mark that is held. It checks no access.
 */
@Singleton
public record Marks(Sql sql, WrittenAnswers answers, News news, Clock clock) {
    private static final String MARKS = """
            select mark.*, written.id as answer_id, (select name from account where id = marked_by) as marker
            from written_answer written join written_mark mark using (account_id, item_id, answer_number)
            """;

    private record Row(
            @JsonUnwrapped ItemKey key,
            int answerNumber,
            long markedBy,
            Instant markedAt,
            @Nullable Instant releasedAt,
            double points,
            double outOf,
            List<String> lineTexts,
            List<Double> linePoints,
            String comment) {}

    /** Oldest first. */
    public List<GivenMark> of(WrittenAnswer answer) {
        return sql.query(MARKS + "where written.id = :id order by mark.id")
                .bindMethods(answer)
                .mapTo(GivenMark.class)
                .list();
    }

    /** By the id of its answer, held or not. */
    public Map<Long, GivenMark> latest(List<Long> answers) {
        return sql.query(MARKS + "where written.id = any (:ids) order by mark.id")
                .bindArray("ids", Long.class, answers)
                .mapTo(GivenMark.class)
                .collect(toMap(GivenMark::answerId, Function.identity(), (earlier, later) -> later));
    }

    /** The one that its student may see. */
    Optional<GivenMark> released(WrittenAnswer answer) {
        return Lists.reverse(of(answer)).stream()
                .filter(mark -> mark.releasedAt() != null)
                .findFirst();
    }

    /**
     * Marks answers to one item.
     *
     * @param lookedAt the marker has read them, which a change of the rubric has not
     */
    public void give(
            Recording recording, Viewer marker, long item, Map<WrittenAnswer, Marking> markings, boolean lookedAt) {
        Instant now = clock.instant();
        boolean held = isHolding(item);
        List<Row> rows = markings.entrySet().stream()
                .map(one -> row(one.getKey(), one.getValue(), marker, now, held))
                .toList();
        sql.update("""
                insert into written_mark overriding user value
                select * from json_populate_recordset(null::written_mark, :rows::json)""").bind("rows", JsonRows.of(rows)).execute();
        answers.setMarked(
                markings.keySet().stream().map(WrittenAnswer::id).toList(),
                held ? WrittenAnswer.State.HELD : WrittenAnswer.State.RELEASED,
                lookedAt);
        if (!held) {
            markings.forEach((answer, marking) -> judge(recording, answer, marking, marker.id(), now));
            tell(markings.keySet());
        }
    }

    /** Passes over those that are not held. */
    public void release(Recording recording, List<Long> ids) {
        List<WrittenAnswer> held =
                answers.get(ids).stream().filter(WrittenAnswer::isHeld).toList();
        List<Long> heldIds = Lists.transform(held, WrittenAnswer::id);
        Map<Long, GivenMark> latest = latest(heldIds);
        sql.update("update written_mark set released_at = :now where id = any (:ids)")
                .bindArray(
                        "ids",
                        Long.class,
                        latest.values().stream().map(GivenMark::id).toList())
                .bind("now", clock.instant())
                .execute();
        answers.setMarked(heldIds, WrittenAnswer.State.RELEASED, false);
        tell(held);
        for (WrittenAnswer answer : held) {
            GivenMark mark = requireNonNull(latest.get(answer.id()));
            judge(recording, answer, mark.marking(), mark.markedBy(), mark.markedAt());
        }
    }

    public boolean isHolding(long item) {
        return sql.query("select exists (select from holding_item where item_id = :item)")
                .bind("item", item)
                .mapTo(Boolean.class)
                .one();
    }

    public void setHolding(long item, boolean holding) {
        sql.update(
                        holding
                                ? "insert into holding_item values (:item) on conflict do nothing"
                                : "delete from holding_item where item_id = :item")
                .bind("item", item)
                .execute();
    }

    /** They are all to one item. */
    private void tell(Collection<WrittenAnswer> released) {
        released.stream()
                .findAny()
                .ifPresent(any -> news.tell(
                        released.stream().map(WrittenAnswer::accountId).toList(),
                        MarkNews.KIND,
                        any.courseId(),
                        any.itemId()));
    }

    private static void judge(
            Recording recording, WrittenAnswer answer, Marking marking, @Nullable Long by, Instant at) {
        recording.judge(
                answer.key(),
                answer.answerNumber(),
                Judgement.marked(by, Grade.ofScore(marking.score(), List.of()), at));
    }

    private static Row row(WrittenAnswer answer, Marking marking, Viewer marker, Instant now, boolean held) {
        return new Row(
                answer.key(),
                answer.answerNumber(),
                marker.id(),
                now,
                held ? null : now,
                marking.points(),
                marking.outOf(),
                Lists.transform(marking.lines(), Rubric.Line::text),
                Lists.transform(marking.lines(), Rubric.Line::points),
                marking.comment());
    }
}
