package onbai.learning.checkpoint;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.course.WorkRules;
import onbai.core.grading.CheckpointRules;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** Stores and reads attempts at checkpoints. It checks no access. */
@Singleton
public record CheckpointAttempts(Sql sql) {

    private static final String ATTEMPTS = """
            select *, array(select score from judged_answer where attempt_id = id order by item_id) as scores,
                   array(select points from checkpoint_question where attempt_id = id order by item_id) as points
            from checkpoint_attempt
            """;

    /** An item as an attempt asks it. */
    public record Drawn(long itemId, long itemVersionId, long seed) {}

    private record Weighed(@JsonUnwrapped Drawn drawn, double points) {}

    /** Oldest first. */
    public List<CheckpointAttempt> of(long account, LiveCourse course) {
        return sql.query(ATTEMPTS + "where account_id = :account and course_id = :course order by id")
                .bindMap(Map.of("account", account, "course", course.id()))
                .mapTo(CheckpointAttempt.class)
                .list();
    }

    /** Returns its id. Call it with the learner's account locked. */
    public long add(
            long account,
            LiveLesson lesson,
            int number,
            List<Drawn> drawn,
            Instant now,
            @Nullable Instant deadline,
            boolean counts) {
        CheckpointRules rules = CheckpointRules.of(lesson.content());
        List<Weighed> questions = Lists.transform(
                drawn,
                one -> new Weighed(
                        one,
                        WorkRules.of(lesson.course()
                                        .findItem(one.itemId())
                                        .orElseThrow()
                                        .content())
                                .points()));
        return sql.query("""
                with added as (
                    insert into checkpoint_attempt (account_id, course_id, lesson_id, number, pass_mark, started_at, minutes, deadline, counts)
                    values (:account, :lesson.course.id, :lesson.id, :number, :pass, :now, :minutes, :deadline, :counts) returning id),
                questions as (
                    insert into checkpoint_question (attempt_id, item_id, item_version_id, seed, points, position)
                    select id, drawn.* from added, rows from (json_to_recordset(:drawn::json)
                        as (item_id bigint, item_version_id bigint, seed bigint, points float8)) with ordinality drawn)
                select id from added""")
                .bindMethods("lesson", lesson)
                .bindMap(Map.of(
                        "account", account, "number", number, "pass", rules.pass(), "now", now, "counts", counts))
                .bind("drawn", JsonRows.of(questions))
                .bind("minutes", rules.minutes())
                .bind("deadline", deadline)
                .mapTo(Long.class)
                .one();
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

    /** Each student's oldest first. */
    List<CheckpointAttempt> ofEach(List<Long> students, LiveLesson checkpoint) {
        return sql.query(ATTEMPTS + "where account_id = any (:students) and lesson_id = :lesson order by number")
                .bindArray("students", Long.class, students)
                .bind("lesson", checkpoint.id())
                .mapTo(CheckpointAttempt.class)
                .list();
    }

    public List<Long> accountsUnderWay(LiveLesson checkpoint) {
        return sql.query("select account_id from checkpoint_attempt where lesson_id = :lesson and submitted_at is null")
                .bind("lesson", checkpoint.id())
                .mapTo(Long.class)
                .list();
    }

    /** Those under way in any course, in the order of their accounts. */
    List<CheckpointAttempt> overdue(Instant now) {
        return sql.query(ATTEMPTS + "where submitted_at is null and deadline <= :now order by account_id, id")
                .bind("now", now)
                .mapTo(CheckpointAttempt.class)
                .list();
    }

    /** In the order of their accounts. */
    List<CheckpointAttempt> underWayIn(LiveCourse course, long cohort) {
        return sql.query(ATTEMPTS + """
                where submitted_at is null and course_id = :course
                  and account_id in (select account_id from enrolment where cohort_id = :cohort) order by account_id, id""")
                .bindMap(Map.of("course", course.id(), "cohort", cohort))
                .mapTo(CheckpointAttempt.class)
                .list();
    }

    /** Holds off saves until the transaction ends. Returns those that are still under way, as they are now. */
    List<CheckpointAttempt> lockUnderWay(List<Long> ids) {
        return sql.query(ATTEMPTS + "where id = any (:ids) and submitted_at is null order by account_id, id for update")
                .bindArray("ids", Long.class, ids)
                .mapTo(CheckpointAttempt.class)
                .list();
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
    public List<Long> courses(long account) {
        return sql.query("select distinct course_id from checkpoint_attempt where account_id = :account")
                .bind("account", account)
                .mapTo(Long.class)
                .list();
    }
}
