package onbai.teaching.analysis;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.learning.regrade.AcceptedAnswers;
import onbai.learning.regrade.RunRegrade;
import onbai.teaching.classes.Classroom;

/** Whether a regrade of a question could change anyone's score. */
@Singleton
final class RegradeStakes {
    private record Occasion(long revision, String stamp, List<?> frozenCohorts) {}

    /** Finding that out takes a pass over the class. Later answers are graded by the same key, so they change nothing. */
    private final Cache<Occasion, Boolean> found = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofHours(1))
            .build();

    private final AcceptedAnswers accepted;
    private final AlikeStudents answers;
    private final RegradeRecord regrades;
    private final RunRegrade runRegrade;

    RegradeStakes(AcceptedAnswers accepted, AlikeStudents answers, RegradeRecord regrades, RunRegrade runRegrade) {
        this.accepted = accepted;
        this.answers = answers;
        this.regrades = regrades;
        this.runRegrade = runRegrade;
    }

    boolean couldChangeAScore(Classroom room, LiveItem question) {
        if (regrades.attemptsUnderWay(question) > 0) {
            return true;
        } else if (question.kind().isRun()) {
            return !runRegrade.reruns(question).isEmpty();
        }
        var key = new AnswerKey(question, accepted.of(question));
        var occasion = new Occasion(room.course().revision(), key.stamp(), room.archivedCohorts());
        return found.get(occasion, unused -> wouldChangeAScore(key.item()));
    }

    private boolean wouldChangeAScore(LiveItem item) {
        var preview = new RegradePreview(item.content());
        answers.stream(item, null, (group, students, inView) -> preview.add(group, students));
        return preview.changes() > 0;
    }
}
