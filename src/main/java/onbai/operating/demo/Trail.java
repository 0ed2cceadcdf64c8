package onbai.operating.demo;

import static java.time.ZoneOffset.UTC;
import static java.util.Objects.requireNonNull;

import java.time.Instant;
import onbai.catalog.LiveItem;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.Scheduler;
import onbai.core.scheduling.StudyDay;
import onbai.operating.demo.Question.Answer;
import onbai.operating.demo.Rows.Into;
import org.jspecify.annotations.Nullable;

/** One student's attempts at one question, and the state that follows from them. */
final class Trail {
    private static final Scheduler SCHEDULER = new Scheduler(Fsrs.DEFAULT, Scheduler.DEFAULT_RETENTION, UTC);

    final Question question;
    private final Rows rows;
    private final long account;
    private final @Nullable Double firstScore;
    private int attempts;
    private boolean done;
    private Answer last;
    private Instant lastAt;
    private Schedule schedule;

    Trail(Rows rows, long account, Question question, Answer first, Instant at) {
        this.rows = rows;
        this.account = account;
        this.question = question;
        LiveItem item = question.item();
        firstScore = item.isCard() || item.lesson().isCheckpoint()
                ? null
                : first.grade().score();
        last = first;
        lastAt = at;
        schedule = after(null, first, at);
        record(first, at, true);
    }

    boolean isDone() {
        return done;
    }

    Schedule schedule() {
        return schedule;
    }

    /** Another try in the same sitting, which the scheduler does not see. */
    void retry(Answer answer, Instant at) {
        record(answer, at, false);
    }

    void review(Answer answer, Instant at) {
        schedule = after(schedule, answer, at);
        record(answer, at, true);
    }

    /** Returns the time of the last attempt. */
    Instant close() {
        LiveItem item = question.item();
        rows.add(
                Into.LEARNER_ITEM,
                account,
                item.course().id(),
                item.id(),
                attempts,
                done,
                firstScore,
                last.parts(),
                last.grade().verdict().label(),
                lastAt,
                schedule.memory().stability(),
                schedule.memory().difficulty(),
                schedule.step(),
                schedule.reviewedAt(),
                schedule.due(),
                schedule.reviews(),
                schedule.lapses());
        return lastAt;
    }

    private Schedule after(@Nullable Schedule before, Answer answer, Instant at) {
        return requireNonNull(
                SCHEDULER.outcomes(before, at, at.getEpochSecond()).get(rating(answer)));
    }

    private static Rating rating(Answer answer) {
        return answer.grade().verdict().earnsCredit() ? Rating.GOOD : Rating.AGAIN;
    }

    private void record(Answer answer, Instant at, boolean review) {
        LiveItem item = question.item();
        attempts++;
        done |= item.isCard() || answer.grade().verdict().earnsCredit();
        last = answer;
        lastAt = at;
        rows.add(
                Into.ATTEMPT,
                account,
                item.id(),
                attempts,
                item.version(),
                at,
                answer.seed(),
                answer.parts(),
                answer.grade().verdict().label(),
                answer.grade().score(),
                false,
                false,
                attempts == 1 && item.lesson().isCheckpoint(),
                review ? rating(answer).value() : null,
                StudyDay.of(at, UTC),
                schedule.memory().stability(),
                schedule.memory().difficulty(),
                schedule.step(),
                schedule.due());
    }
}
