package onbai.learning.regrade;

import java.time.Instant;
import java.util.Optional;
import onbai.core.course.Item;
import onbai.core.standing.Judgement;

/**
 * An instructor's order to judge an item's answers again.
 *
 * @param key the item's version at that time, with the spellings that stood accepted
 */
public record Regrade(long id, long course, long item, long version, Item key, boolean onlyRaise, Instant orderedAt) {

    /** Empty if the score stays. */
    public Optional<Judgement> judge(GivenAnswer given, double standing, Instant now) {
        return given.rejudge(key, standing)
                .filter(grade -> grade.score() > standing || !onlyRaise)
                .map(grade -> Judgement.regraded(id, standing, grade, now));
    }
}
