package onbai.learning.checkpoint;

import java.util.List;
import onbai.people.account.Viewer;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Where one student stands with one checkpoint.
 *
 * @param sittings oldest first
 * @param allowed the author's limit with what instructors granted; null for any number
 * @param mark null until there is a result
 */
public record Candidacy(
        Viewer student,
        List<Sitting> sittings,
        @Nullable Integer allowed,
        @Nullable Mark mark) {

    public @Nullable Sitting underWay() {
        return sittings.stream().filter(Sitting::isUnderWay).findFirst().orElse(null);
    }

    public @Nullable Integer attemptsLeft() {
        return allowed == null ? null : Math.max(0, allowed - sittings.size());
    }

    public boolean mayStart() {
        return allowed == null || sittings.size() < allowed;
    }

    public boolean passed() {
        return mark != null && mark.passed();
    }

    /** After a pass or the last attempt, and never beside an attempt under way. */
    boolean keysDue() {
        return underWay() == null
                && (passed() || !mayStart() || sittings.stream().anyMatch(Sitting::keysShown));
    }

    Sitting sitting(int number) {
        if (number < 1 || number > sittings.size()) {
            throw Refusal.notFound();
        }
        return sittings.get(number - 1);
    }
}
