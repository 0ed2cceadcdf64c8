package onbai.learning.practice;

import jakarta.inject.Singleton;
import java.sql.JDBCType;
import java.sql.SQLException;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.grading.Verdict;
import onbai.core.scheduling.Memory;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.Scheduler;
import onbai.core.scheduling.StudyDay;
import onbai.learning.record.Enrolments;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import org.jspecify.annotations.Nullable;

/** The two statements of an answer: one read, and one write that commits the attempt with all that follows from it. */
@Singleton
class AttemptLog {
    private static final String READ =
            """
            select state.attempts, state.stability, state.difficulty, state.step, state.reviewed_at, state.due,
                   state.reviews, state.lapses,
                   earlier.item_id, earlier.seed, earlier.answer, earlier.verdict, earlier.score, earlier.revealed,
                   %s,
                   coalesce((select retention from review_setting where account_id = learner.id), ?) as retention,
                   %s
            from (select ?::bigint as id) learner
            left join learner_item state on (state.account_id, state.course_id, state.item_id) = (learner.id, ?, ?)
            left join attempt earlier on (earlier.account_id, earlier.idempotency_key) = (learner.id, ?)""".formatted(ModelInForce.column("?", "learner.id"), AcceptedAnswers.column("?"));

    private static final String WRITE = """
            with added as (
              insert into attempt (account_id, item_id, number, item_version_id, answered_at, seed, answer, verdict,
                                   score, hinted, revealed, idempotency_key, copied,
                                   rating, predicted_recall, study_day, stability, difficulty, step, due)
              values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
              on conflict do nothing returning *),
            enrolled as (
              insert into enrolment (course_id, account_id, enrolled_at)
              select ?, account_id, answered_at from added %s)
            insert into learner_item as state (account_id, item_id, attempts, last_answer, last_verdict, answered_at,
                                               stability, difficulty, step, due,
                                               course_id, done, first_score, reviewed_at, reviews, lapses)
            select account_id, item_id, number, answer, verdict, answered_at, stability, difficulty, step, due,
                   ?, ?, ?, ?, ?, ?
            from added
            on conflict (account_id, course_id, item_id) do update
            set done = state.done or excluded.done,
                (attempts, last_answer, last_verdict, answered_at, stability, difficulty, step, due,
                 reviewed_at, reviews, lapses)
                = (excluded.attempts, excluded.last_answer, excluded.last_verdict, excluded.answered_at,
                   excluded.stability, excluded.difficulty, excluded.step, excluded.due,
                   excluded.reviewed_at, excluded.reviews, excluded.lapses)""".formatted(Enrolments.OR_NOTE_ACTIVITY);

    private final Database database;

    AttemptLog(Database database) {
        this.database = database;
    }

    History history(Viewer learner, LiveItem item, @Nullable String idempotencyKey) {
        return database.one(
                READ,
                row -> new History(
                        row.asInt("attempts"),
                        schedule(row),
                        earlier(row),
                        ModelInForce.read(row),
                        row.asDouble("retention"),
                        AcceptedAnswers.read(row)),
                item.course().id(),
                Scheduler.DEFAULT_RETENTION,
                item.version(),
                learner.id(),
                item.course().id(),
                item.id(),
                Database.orNull(idempotencyKey, JDBCType.VARCHAR));
    }

    /** The latest attempt, if it was at the item's present version. */
    Optional<History.Earlier> latest(Viewer learner, LiveItem item) {
        return database.first("""
                select * from (select * from attempt where (account_id, item_id) = (?, ?)
                               order by number desc limit 1) latest
                where item_version_id = ?""", AttemptLog::attempt, learner.id(), item.id(), item.version());
    }

    /** Returns false, having written nothing, if another attempt took its number or its idempotency key first. */
    boolean add(Attempt attempt) {
        LiveItem item = attempt.item();
        Submission submission = attempt.submission();
        Schedule schedule = attempt.schedule();
        Rating rating = attempt.rating();
        int rows = database.update(
                WRITE,
                attempt.learner().id(),
                item.id(),
                attempt.number(),
                item.version(),
                attempt.at(),
                attempt.seed(),
                submission.answer().toArray(String[]::new),
                attempt.grade().verdict().label(),
                attempt.grade().score(),
                submission.hinted(),
                submission.revealed(),
                Database.orNull(submission.idempotencyKey(), JDBCType.VARCHAR),
                attempt.isCopied(),
                Database.orNull(rating == null ? null : rating.value(), JDBCType.INTEGER),
                Database.orNull(attempt.predictedRecall(), JDBCType.DOUBLE),
                StudyDay.of(attempt.at(), attempt.learner().zone()),
                schedule.memory().stability(),
                schedule.memory().difficulty(),
                Database.orNull(schedule.step(), JDBCType.INTEGER),
                schedule.due(),
                item.course().id(),
                item.course().id(),
                attempt.finishesItem(),
                Database.orNull(attempt.isScoredPractice() ? attempt.grade().score() : null, JDBCType.DOUBLE),
                schedule.reviewedAt(),
                schedule.reviews(),
                schedule.lapses());
        return rows == 1;
    }

    private static @Nullable Schedule schedule(Row row) throws SQLException {
        if (row.asInt("attempts") == 0) {
            return null;
        }
        return new Schedule(
                new Memory(row.asDouble("stability"), row.asDouble("difficulty")),
                row.valueOrNull("step", Integer.class),
                row.instant("reviewed_at"),
                row.instant("due"),
                row.asInt("reviews"),
                row.asInt("lapses"));
    }

    private static History.@Nullable Earlier earlier(Row row) throws SQLException {
        return row.valueOrNull("item_id", Long.class) == null ? null : attempt(row);
    }

    private static History.Earlier attempt(Row row) throws SQLException {
        return new History.Earlier(
                row.asLong("item_id"),
                row.asLong("seed"),
                row.list("answer", String[].class),
                Verdict.of(row.text("verdict")),
                row.asDouble("score"),
                row.is("revealed"));
    }
}
