package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.grading.CheckpointRules;
import onbai.learning.record.Work;
import onbai.learning.record.WorkResults;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;

/** Stores and reads attempts at checkpoints. It checks no access. */
@Singleton
public record CheckpointAttempts(Sql sql, WorkResults results) {

    private static final String ATTEMPTS = """
            select *, array(select score from judged_answer where attempt_id = id order by item_id) as scores
            from checkpoint_attempt
            """;

    /** An item as an attempt asks it. */
    public record Drawn(long itemId, long itemVersionId, long seed) {}

    /** Oldest first. */
    public List<CheckpointAttempt> of(long account, LiveCourse course) {
        return sql.query(ATTEMPTS + "where account_id = :account and course_id = :course order by id")
                .bindMap(Map.of("account", account, "course", course.id()))
                .mapTo(CheckpointAttempt.class)
                .list();
    }

    /** Returns its id, or nothing if an attempt that was started at the same moment took the number. */
    public Optional<Long> add(long account, LiveLesson lesson, int number, List<Drawn> drawn, Instant now) {
        CheckpointRules rules = CheckpointRules.of(lesson.content());
        return sql.query("""
                with added as (
                    insert into checkpoint_attempt (account_id, course_id, lesson_id, number, pass_mark, started_at, deadline)
                    values (:account, :lesson.course.id, :lesson.id, :number, :pass, :now, :deadline)
                    on conflict do nothing returning id),
                questions as (
                    insert into checkpoint_question (attempt_id, item_id, item_version_id, seed, position)
                    select id, drawn.* from added, rows from (json_to_recordset(:drawn::json)
                        as (item_id bigint, item_version_id bigint, seed bigint)) with ordinality drawn)
                select id from added""")
                .bindMethods("lesson", lesson)
                .bindMap(Map.of("account", account, "number", number, "pass", rules.pass(), "now", now))
                .bind("drawn", JsonRows.of(drawn))
                .bind("deadline", rules.deadline(now))
                .mapTo(Long.class)
                .findOne();
    }

    /** Call it in the transaction that records its answers. */
    public void markSubmitted(long id, Instant at) {
        sql.update("update checkpoint_attempt set submitted_at = :at where id = :id")
                .bindMap(Map.of("at", at, "id", id))
                .execute();
    }

    /** Call it in the transaction that starts the review of their items. */
    public void markKeysShown(List<Long> ids) {
        sql.update("update checkpoint_attempt set keys_shown = true where id = any (:ids)")
                .bindArray("ids", Long.class, ids)
                .execute();
    }

    /** The checkpoint may have been removed, or made a lesson, since an attempt began. */
    CheckpointStatus status(long student, LiveCourse course, long lesson) {
        Map<String, Object> own = Map.of("account", student, "lesson", lesson);
        List<CheckpointAttempt> attempts = sql.query(
                        ATTEMPTS + "where (account_id, lesson_id) = (:account, :lesson) order by number")
                .bindMap(own)
                .mapTo(CheckpointAttempt.class)
                .list();
        Integer allowed = course.findLesson(lesson)
                .map(live -> CheckpointRules.of(live.content()).attempts())
                .map(limit -> limit
                        + sql.query(
                                        "select count(*) from checkpoint_grant where (account_id, lesson_id) = (:account, :lesson)")
                                .bindMap(own)
                                .mapTo(Integer.class)
                                .one())
                .orElse(null);
        return new CheckpointStatus(student, attempts, allowed, results.of(student, course, Work.checkpoint(lesson)));
    }

    Optional<CheckpointAttempt> find(long id) {
        return sql.query(ATTEMPTS + "where id = :id")
                .bind("id", id)
                .mapTo(CheckpointAttempt.class)
                .findOne();
    }

    /** Holds off saves until the transaction ends. False if it has been submitted. */
    boolean lockIfUnderWay(long id) {
        return sql.query("select id from checkpoint_attempt where id = :id and submitted_at is null for update")
                .bind("id", id)
                .mapTo(Long.class)
                .findOne()
                .isPresent();
    }

    /** Once for each time that the student has been asked them at this checkpoint. */
    List<Long> itemsMet(long account, LiveLesson lesson) {
        return sql.query("""
                select item_id from checkpoint_question join checkpoint_attempt on id = attempt_id
                where (account_id, lesson_id) = (:account, :lesson)""")
                .bindMap(Map.of("account", account, "lesson", lesson.id()))
                .mapTo(Long.class)
                .list();
    }

    /** The ids of the courses in which they have begun one. */
    List<Long> courses(long account) {
        return sql.query("select distinct course_id from checkpoint_attempt where account_id = :account")
                .bind("account", account)
                .mapTo(Long.class)
                .list();
    }
}
