package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.core.grading.CheckpointRules;
import onbai.learning.practice.AcceptedAnswers;
import onbai.learning.record.Work;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.database.Row;

/** Reads attempts at checkpoints. It checks no access. */
@Singleton
public class Sittings {
    private final Database database;

    Sittings(Database database) {
        this.database = database;
    }

    /** Oldest first. */
    public List<Sitting> of(long account, LiveCourse course) {
        return database.list(
                "select * from checkpoint_attempt where account_id = ? and course_id = ? order by id",
                Sittings::sitting,
                account,
                course.id());
    }

    Candidacy candidacy(Viewer student, LiveCourse course, long lesson, Optional<CheckpointRules> rules) {
        List<Sitting> sittings = database.list(
                "select * from checkpoint_attempt where account_id = ? and lesson_id = ? order by number",
                Sittings::sitting,
                student.id(),
                lesson);
        int granted = database.one(
                "select count(*) from checkpoint_grant where account_id = ? and lesson_id = ?",
                row -> row.asInt("count"),
                student.id(),
                lesson);
        Optional<Mark> mark = database.first(
                "select * from mark where (account_id, course_id, kind, subject_id) = (?, ?, ?, ?)",
                Mark::read,
                student.id(),
                course.id(),
                Work.CHECKPOINT,
                lesson);
        Integer allowed = rules.map(CheckpointRules::attempts)
                .map(limit -> limit + granted)
                .orElse(null);
        return new Candidacy(student, sittings, allowed, mark.orElse(null));
    }

    /** Holds off saves and other submissions until the transaction ends. */
    Optional<Sitting> lock(long id) {
        return database.first("select * from checkpoint_attempt where id = ? for update", Sittings::sitting, id);
    }

    List<Asked> questions(long sitting) {
        return database.list("""
                select position, asked.item_id, seed, coalesce(later.answer, asked.answer) as answer,
                       coalesce(later.verdict, asked.verdict) as verdict, coalesce(later.score, asked.score) as score,
                       coalesce(regrade.item_version_id, version.id) as item_version_id,
                       coalesce(regrade.content, version.content) as content, regrade.id is not null as regraded, %s
                from checkpoint_attempt sitting
                join checkpoint_answer asked on attempt_id = sitting.id
                join item_version version on version.id = item_version_id
                left join regraded_answer later on in_checkpoint and not superseded
                  and (later.account_id, later.item_id, later.attempt) = (sitting.account_id, asked.item_id, sitting.id)
                left join regrade on regrade.id = regrade_id
                where sitting.id = ? order by position""".formatted(AcceptedAnswers.column("version.id")), Asked::read, sitting);
    }

    private static Sitting sitting(Row row) throws SQLException {
        return new Sitting(
                row.asLong("id"),
                row.asLong("account_id"),
                row.asLong("course_id"),
                row.asLong("lesson_id"),
                row.asInt("number"),
                row.asInt("pass_mark"),
                row.instant("started_at"),
                row.instantOrNull("deadline"),
                row.instantOrNull("submitted_at"),
                row.asDouble("score"),
                row.is("passed"),
                row.is("keys_shown"));
    }
}
