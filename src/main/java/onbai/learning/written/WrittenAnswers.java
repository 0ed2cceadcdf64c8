package onbai.learning.written;

import static java.util.stream.Collectors.toMap;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import onbai.core.written.Resemblance;
import onbai.core.written.Writing;
import onbai.learning.record.ItemKey;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jdbi.v3.core.mapper.Nested;

/** The table {@code written_answer}. It checks no access. Change a row only with its student's account locked. */
@Singleton
public record WrittenAnswers(Sql sql) {
    private static final String ANSWERS = """
            select written.*, item_version_id, attempt_id, answered_at, parts from written_answer written,
            lateral (select * from answer
                     where (account_id, item_id, number) = (written.account_id, written.item_id, answer_number) offset 0) given
            """;

    private record Progress(long accountId, @Nested WritingTurn.Latest latest) {}

    /** Call it in the transaction that records the answer, with no judgement. */
    public void add(ItemKey key, int answerNumber, long itemVersion, Writing writing) {
        sql.update("""
                insert into written_answer (account_id, course_id, item_id, answer_number, state, sameness_hash, likeness_hash)
                values (:accountId, :courseId, :itemId, :number, 'waiting', :sameness, :likeness::bit(256))""")
                .bindMethods(key)
                .bind("number", answerNumber)
                .bind("sameness", Resemblance.sameness(itemVersion, writing))
                .bind("likeness", Resemblance.likeness(writing.text()))
                .execute();
    }

    public WrittenAnswer get(long id) {
        return get(List.of(id)).stream().findFirst().orElseThrow(Refusal::notFound);
    }

    /** Oldest first, without those that are gone. */
    public List<WrittenAnswer> get(List<Long> ids) {
        return sql.query(ANSWERS + "where id = any (:ids) order by id")
                .bindArray("ids", Long.class, ids)
                .mapTo(WrittenAnswer.class)
                .list();
    }

    /** Oldest first. */
    public List<WrittenAnswer> of(long student, long item) {
        return sql.query(ANSWERS + "where (written.account_id, written.item_id) = (:student, :item) order by id")
                .bindMap(Map.of("student", student, "item", item))
                .mapTo(WrittenAnswer.class)
                .list();
    }

    /** For those of these students who have answered it outside a checkpoint. */
    Map<Long, WritingTurn.Latest> latest(Set<Long> students, long item) {
        return sql.query("""
                select distinct on (account_id) account_id, state <> 'waiting' as marked, reopened,
                       exists (select from written_mark mark where released_at is not null
                               and (mark.account_id, mark.item_id, mark.answer_number) = (one.account_id, :item, one.answer_number)) as released
                from (""" + ANSWERS + """
                ) one where account_id = any (:students) and item_id = :item and state <> 'replaced' and attempt_id is null
                order by account_id, id desc""")
                .bindArray("students", Long.class, students)
                .bind("item", item)
                .mapTo(Progress.class)
                .collect(toMap(Progress::accountId, Progress::latest));
    }

    public Optional<WrittenAnswer> find(long student, long item, int answerNumber) {
        return sql.query(ANSWERS
                        + "where (written.account_id, written.item_id, answer_number) = (:student, :item, :number)")
                .bindMap(Map.of("student", student, "item", item, "number", answerNumber))
                .mapTo(WrittenAnswer.class)
                .findOne();
    }

    /** How many answers of a cohort's students have a mark that is held, or that waits for a second look. */
    public int unsettledIn(long course, long cohort) {
        return sql.query("""
                select count(*) from written_answer join student using (course_id, account_id)
                where (course_id, cohort_id) = (:course, :cohort) and (state = 'held' or queried)""")
                .bindMap(Map.of("course", course, "cohort", cohort))
                .mapTo(Integer.class)
                .one();
    }

    public void setReopened(WrittenAnswer answer, boolean reopened) {
        sql.update("update written_answer set reopened = :reopened where id = :id")
                .bindMap(Map.of("id", answer.id(), "reopened", reopened))
                .execute();
    }

    /** One that has a mark keeps it. */
    void supersede(WrittenAnswer answer) {
        sql.update("""
                update written_answer set reopened = false, state = case state when 'waiting' then 'replaced' else state end
                where id = :id""").bindMethods(answer).execute();
    }

    void askSecondLook(WrittenAnswer answer, String reason) {
        sql.update("update written_answer set (second_look, queried) = (:reason, true) where id = :id")
                .bindMap(Map.of("id", answer.id(), "reason", reason))
                .execute();
    }

    void setMarked(List<Long> ids, WrittenAnswer.State state, boolean lookedAt) {
        sql.update(
                        "update written_answer set (state, queried) = (:state, queried and not :lookedAt) where id = any (:ids)")
                .bindArray("ids", Long.class, ids)
                .bindMap(Map.of("state", state.label(), "lookedAt", lookedAt))
                .execute();
    }
}
