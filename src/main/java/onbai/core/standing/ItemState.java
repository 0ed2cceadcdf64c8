package onbai.core.standing;

import java.time.Instant;
import java.util.List;
import onbai.core.grading.Verdict;
import onbai.core.scheduling.Planner;
import onbai.core.scheduling.Schedule;
import org.jspecify.annotations.Nullable;

/**
 * Where a learner stands with a question or a card. Only {@code done} looks at their answers in checkpoints.
 *
 * @param done a card once it is rated, a question once an answer to it has earned the credit
 * @param firstScore of their first try in a lesson; a card has none
 * @param schedule null before its first review
 */
public record ItemState(
        int tries,
        boolean done,
        @Nullable Double firstScore,
        @Nullable Verdict lastVerdict,
        @Nullable List<String> lastAnswer,
        @Nullable Instant answeredAt,
        @Nullable Schedule schedule) {

    public static final ItemState NONE = new ItemState(0, false, null, null, null, null, null);

    /** The answers come oldest first. */
    public static ItemState replay(List<JudgedAnswer> answers, List<Review> reviews, Planner planner) {
        ItemState state = NONE;
        for (JudgedAnswer answer : answers) {
            state = state.after(answer);
        }
        return state.scheduled(Review.replay(reviews, planner));
    }

    public ItemState after(JudgedAnswer answer) {
        if (answer.kind().isWork()) {
            return this;
        }
        Verdict verdict = answer.verdict();
        boolean nowDone = done || answer.kind() == Answer.Kind.CARD || (verdict != null && verdict.earnsCredit());
        return answer.attemptId() != null
                ? new ItemState(tries, nowDone, firstScore, lastVerdict, lastAnswer, answeredAt, schedule)
                : new ItemState(
                        tries + 1,
                        nowDone,
                        answer.firstTry() ? answer.score() : firstScore,
                        verdict,
                        answer.parts(),
                        answer.answeredAt(),
                        schedule);
    }

    public ItemState scheduled(@Nullable Schedule next) {
        return new ItemState(tries, done, firstScore, lastVerdict, lastAnswer, answeredAt, next);
    }

    public int reviews() {
        return schedule == null ? 0 : schedule.reviews();
    }
}
