package onbai.learning.checkpoint;

import java.util.List;
import onbai.core.grading.CheckpointRules;
import onbai.core.standing.WorkResult;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Where one student stands with one checkpoint.
 *
 * @param attempts oldest first
 * @param allowed the author's limit with what instructors granted; null for any number
 */
public record CheckpointStatus(
        long student,
        List<CheckpointAttempt> attempts,
        @Nullable Integer allowed,
        WorkResult result) {

    public @Nullable CheckpointAttempt underWay() {
        return attempts.stream()
                .filter(CheckpointAttempt::isUnderWay)
                .findFirst()
                .orElse(null);
    }

    public @Nullable Integer attemptsLeft() {
        return allowed == null ? null : Math.max(0, allowed - attempts.size());
    }

    public boolean mayStart() {
        return allowed == null || attempts.size() < allowed;
    }

    public boolean passed() {
        return result.done();
    }

    /** Never beside an attempt under way. Keys that were shown stay so. */
    boolean keysDue() {
        return underWay() == null
                && (CheckpointRules.keysDue(passed(), attempts.size(), allowed)
                        || attempts.stream().anyMatch(CheckpointAttempt::keysShown));
    }

    CheckpointAttempt attempt(int number) {
        if (number < 1 || number > attempts.size()) {
            throw Refusal.notFound();
        }
        return attempts.get(number - 1);
    }
}
