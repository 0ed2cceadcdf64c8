package onbai.core.standing;

import java.time.Instant;
import java.util.List;
import onbai.core.course.Item;
import onbai.core.grading.Verdict;
import onbai.core.scheduling.Rating;
import org.jspecify.annotations.Nullable;

/**
 * What a learner handed in.
 *
 * @param parts texts, option ids, a card's rating, a program's language and source, or a written answer's text and files
 * @param revealed they asked for the key instead of giving an answer
 * @param idempotencyKey answers of one learner that share it are one
 */
public record Answer(
        long itemVersionId,
        Instant answeredAt,
        long seed,
        List<String> parts,
        boolean hinted,
        boolean revealed,
        @Nullable String idempotencyKey) {

    public enum Kind {
        CARD,
        QUESTION,
        CODE,
        LAB,
        WRITTEN;

        public static Kind of(Item item) {
            return of(item.type());
        }

        public static Kind of(String type) {
            return switch (type) {
                case "card" -> CARD;
                case "code" -> CODE;
                case "lab" -> LAB;
                case "written" -> WRITTEN;
                default -> QUESTION;
            };
        }

        /** It is scored as a whole, and never enters review. */
        public boolean isWork() {
            return isRun() || this == WRITTEN;
        }

        /** In a lesson, it has points and obeys the schedule. */
        public boolean isGraded() {
            return this == CODE || this == WRITTEN;
        }

        public boolean isRun() {
            return this == CODE || this == LAB;
        }
    }

    public Answer(long itemVersionId, Instant answeredAt, long seed, List<String> parts) {
        this(itemVersionId, answeredAt, seed, parts, false, false, null);
    }

    /** What it counts as when it is a review. */
    public Rating rating(Kind kind, Verdict verdict) {
        if (kind == Kind.CARD) {
            return Rating.of(Integer.parseInt(parts.get(0)));
        } else if (!verdict.earnsCredit()) {
            return Rating.AGAIN;
        }
        return verdict == Verdict.CLOSE || hinted ? Rating.HARD : Rating.GOOD;
    }
}
