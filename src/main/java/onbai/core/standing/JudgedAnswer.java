package onbai.core.standing;

import java.time.Instant;
import java.util.List;
import onbai.core.grading.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * An answer with the judgement that stands. Without a verdict, it is pending.
 *
 * @param attemptId of the checkpoint attempt that it belongs to; null in practice
 */
public record JudgedAnswer(
        Answer.Kind kind,
        boolean firstTry,
        @Nullable Long attemptId,
        Instant answeredAt,
        List<String> parts,
        @Nullable Verdict verdict,
        @Nullable Double score) {}
