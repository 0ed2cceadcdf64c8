package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.Item;
import onbai.core.grading.CheckpointRules;
import onbai.core.grading.Grade;
import onbai.learning.access.Gate;
import onbai.learning.practice.Question;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import org.jspecify.annotations.Nullable;

/** Decides what a student may see of one of their attempts. Pages and the API both show only this. */
@Singleton
public class ViewAttempt {

    public record Paper(
            Checkpoint checkpoint,
            Candidacy candidacy,
            Sitting sitting,
            @Nullable Long secondsLeft,
            boolean keysShown,
            List<Entry> entries) {

        public long minutesLeft() {
            return Duration.ofSeconds(requireNonNull(secondsLeft)).toMinutes();
        }

        /** Whether some miss has no passage of its own to point to. */
        public boolean hasUnplacedMiss() {
            return entries.stream().anyMatch(entry -> entry.missed() && entry.passage() == null);
        }
    }

    /**
     * One question.
     *
     * @param grade null until the attempt is submitted
     * @param passage where a missed question is taught
     */
    public record Entry(
            int position,
            Question question,
            Receipt receipt,
            @Nullable Grade grade,
            @Nullable Link passage,
            boolean regraded) {
        public boolean missed() {
            return grade != null && !grade.verdict().earnsCredit();
        }

        public String labelKey() {
            return Question.labelKey(question.showing().item());
        }

        public String verdictKey() {
            return "checkpoint."
                    + (receipt.answered() ? requireNonNull(grade).verdict().label() : "unanswered");
        }

        public int percent() {
            return Sitting.percent(requireNonNull(grade).score());
        }
    }

    public record Link(String title, String url) {}

    private final EnterCheckpoint enter;
    private final Sittings sittings;
    private final Gate gate;
    private final Clock clock;

    ViewAttempt(EnterCheckpoint enter, Sittings sittings, Gate gate, Clock clock) {
        this.enter = enter;
        this.sittings = sittings;
        this.gate = gate;
        this.clock = clock;
    }

    Paper view(Caller caller, LiveLesson lesson, int number) {
        Candidacy candidacy = enter.enter(caller, lesson);
        Sitting sitting = candidacy.sitting(number);
        LiveCourse course = lesson.course();
        Gate.Pass pass = gate.pass(caller.viewer(), course);
        boolean keysShown = candidacy.keysDue();
        List<Entry> entries = new ArrayList<>();
        for (Asked asked : sittings.questions(sitting.id())) {
            // Marks on parts of an answer narrow its key down, so they wait for it.
            var question = new Question(
                    "Question-" + asked.position(),
                    asked.showing(course),
                    asked.answer(),
                    keysShown ? asked.judge(course) : null,
                    keysShown,
                    sitting.isUnderWay() ? Question.Mode.OPEN : Question.Mode.READ_ONLY);
            Grade grade = sitting.isUnderWay() ? null : asked.grade();
            Link passage = grade == null || grade.verdict().earnsCredit()
                    ? null
                    : passage(asked, course, pass).orElse(null);
            entries.add(
                    new Entry(asked.position(), question, Receipt.of(asked, course), grade, passage, asked.regraded()));
        }
        return new Paper(
                new Checkpoint(lesson), candidacy, sitting, sitting.secondsLeft(clock.instant()), keysShown, entries);
    }

    /** It follows the item as it is now, since lessons may have moved. */
    private static Optional<Link> passage(Asked asked, LiveCourse course, Gate.Pass pass) {
        Item item = course.findItem(asked.item()).map(LiveItem::content).orElse(asked.content());
        return CheckpointRules.Passage.of(item)
                .flatMap(passage -> course.lessons().stream()
                        .filter(lesson -> lesson.slug().equals(passage.lesson()) && pass.allows(lesson))
                        .findFirst()
                        .map(lesson -> link(lesson, passage.anchor())));
    }

    private static Link link(LiveLesson lesson, String anchor) {
        return lesson.content().outline().stream()
                .filter(heading -> heading.anchor().equals(anchor))
                .findFirst()
                .map(heading -> new Link(
                        lesson.title() + " › " + heading.title(), lesson.url() + "#" + LocalPath.segment(anchor)))
                .orElseGet(() -> new Link(lesson.title(), lesson.url()));
    }
}
