package onbai.teaching.analysis;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import onbai.core.course.Item;
import onbai.core.standing.Percent;
import onbai.learning.regrade.GivenAnswers;

/** What a regrade would change. It counts all the answers, and lists the first hundred. */
public final class RegradePreview {

    static final int MOST_LISTED = 100;

    public record Change(long student, String answer, boolean inCheckpoint, double before, double after) {
        public BigDecimal percentBefore() {
            return Percent.of(before);
        }

        public BigDecimal percentAfter() {
            return Percent.of(after);
        }
    }

    private final Item key;
    private final List<Change> listed = new ArrayList<>();
    private int raised;
    private int lowered;

    RegradePreview(Item key) {
        this.key = key;
    }

    void add(GivenAnswers.Group group, List<Long> students) {
        group.rejudge(key).ifPresent(grade -> {
            if (grade.score() > group.score()) {
                raised += students.size();
            } else {
                lowered += students.size();
            }
            students.stream()
                    .sorted()
                    .limit(MOST_LISTED - listed.size())
                    .forEach(student -> listed.add(new Change(
                            student, group.given().inWords(), group.inCheckpoint(), group.score(), grade.score())));
        });
    }

    public int raised() {
        return raised;
    }

    public int lowered() {
        return lowered;
    }

    public int changes() {
        return raised + lowered;
    }

    List<Change> listed() {
        return listed;
    }
}
