package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.Item;
import onbai.core.course.KeysRule;
import onbai.core.dates.Dates;
import onbai.core.grading.CheckpointRules;
import onbai.core.grading.Grade;
import onbai.core.standing.Percent;
import onbai.learning.access.Gate;
import onbai.learning.practice.Question;
import onbai.learning.schedule.DateLine;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import org.jspecify.annotations.Nullable;

/** Decides what a student may see of one of their attempts. Pages and the API both show only this. */
@Singleton
public record ViewAttempt(
        EnterCheckpoint enter,
        ShowKeys showKeys,
        AskedQuestions askedQuestions,
        AskedPrograms programs,
        AskedWritings writings,
        Gate gate,
        Clock clock) {

    public record AttemptView(
            Checkpoint checkpoint,
            CheckpointStatus status,
            CheckpointAttempt attempt,
            @Nullable Long secondsLeft,
            ZoneId zone,
            boolean keysShown,
            List<QuestionView> questions) {

        /** A deadline that is over a day away is given as a date. */
        public boolean countsDown() {
            return secondsLeft != null && secondsLeft <= Duration.ofDays(1).toSeconds();
        }

        /** The due date, and a deadline that is not counted down. */
        public DateLine dates() {
            Dates own = status.terms().dates();
            Instant due = attempt.counts() && !Objects.equals(own.due(), own.closes()) ? own.due() : null;
            return new DateLine(
                    new Dates(null, due, countsDown() ? null : attempt.deadline(), own.latePenalty()),
                    zone,
                    status.terms().now());
        }

        public long minutesLeft() {
            return Duration.ofSeconds(requireNonNull(secondsLeft)).toMinutes();
        }

        public boolean hasCode() {
            return questions.stream().anyMatch(shown -> shown.code() != null);
        }

        public boolean hasWriting() {
            return questions.stream().anyMatch(shown -> shown.written() != null);
        }

        /** The message that says which of its questions have entered review, or null if none has. */
        public @Nullable String reviewKey() {
            long reviewed = questions.stream().filter(QuestionView::isPlain).count();
            return reviewed == 0
                    ? null
                    : reviewed == questions.size() ? "checkpoint.inReview" : "checkpoint.othersInReview";
        }

        public boolean awaitsMarker() {
            return questions.stream()
                    .map(QuestionView::written)
                    .anyMatch(written -> written != null && written.awaitsMarker());
        }

        /** The message that says why a written answer shows no mark. */
        public String unmarkedKey(AskedWritings.WritingView written) {
            if (!written.markWaits()) {
                return "grade.pending";
            }
            return status.terms().keys() == KeysRule.NEVER ? "written.markStaysClosed" : "written.markWaits";
        }

        public boolean mayAskAgain() {
            return !status.terms().termEnded();
        }

        public String filesUrl(QuestionView shown) {
            return checkpoint.attemptUrl(attempt.number()) + "/answers/" + shown.position() + "/files";
        }

        public boolean hasLostRun() {
            return questions.stream().map(QuestionView::code).anyMatch(code -> code != null && code.lost());
        }

        /** Some program of it is still to be run. */
        public boolean awaitsRun() {
            return questions.stream()
                    .map(QuestionView::code)
                    .anyMatch(code -> code != null && code.pending() && !code.lost());
        }

        /** The score before the runs, set against the one after them, would tell how the programs fared. */
        public boolean showsProvisionalScore() {
            return status.showsVerdicts(attempt);
        }

        /** Otherwise each question weighs the same. */
        public boolean showsPoints() {
            return questions.stream().anyMatch(shown -> shown.points() != 1);
        }

        /** Whether some miss has no passage of its own to point to. */
        public boolean hasUnplacedMiss() {
            return questions.stream().anyMatch(shown -> shown.missed() && shown.passage() == null);
        }
    }

    /**
     * One question.
     *
     * @param grade null until the attempt is submitted, and while verdicts wait for the keys
     * @param passage where a missed question is taught
     * @param code null unless it asks for a program
     * @param written null unless a person marks it
     */
    public record QuestionView(
            int position,
            Question question,
            Receipt receipt,
            @Nullable Grade grade,
            @Nullable Link passage,
            boolean regraded,
            double points,
            AskedPrograms.@Nullable CodeView code,
            AskedWritings.@Nullable WritingView written) {
        /** Its type's template shows it. */
        public boolean isPlain() {
            return code == null && written == null;
        }

        /** A model answer comes with the keys, and not before the mark. */
        public boolean showsModel() {
            return written != null
                    && !written.awaitsMarker()
                    && !question.whyHtml().isEmpty();
        }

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

        public BigDecimal percent() {
            return Percent.of(requireNonNull(grade).score());
        }
    }

    public record Link(String title, String url) {}

    AttemptView view(Optional<Viewer> viewer, LiveLesson lesson, int number) {
        CheckpointStatus status = showKeys.unlessTheyCanImprove(enter.enter(viewer, lesson), lesson);
        CheckpointAttempt attempt = status.attempt(number);
        LiveCourse course = lesson.course();
        Gate.Pass pass = gate.pass(viewer, course);
        boolean keysShown = status.showsKeys(attempt);
        List<QuestionView> questions = new ArrayList<>();
        for (AskedQuestion asked : askedQuestions.of(course, attempt)) {
            // Marks on parts of an answer narrow its key down, so they wait for it.
            var question = new Question(
                    "Question-" + asked.position(),
                    asked.given().asked(),
                    asked.given().parts(),
                    keysShown ? asked.judge() : null,
                    keysShown,
                    attempt.isUnderWay() ? Question.Mode.OPEN : Question.Mode.READ_ONLY);
            Grade grade = status.showsVerdicts(attempt) ? asked.grade() : null;
            Link passage = grade == null || grade.verdict().earnsCredit()
                    ? null
                    : passage(asked, course, pass).orElse(null);
            questions.add(new QuestionView(
                    asked.position(),
                    question,
                    receipt(asked),
                    grade,
                    passage,
                    grade != null && asked.regraded(),
                    asked.points(),
                    asked.isCode() ? programs.view(lesson, status, attempt, asked) : null,
                    asked.isWritten() ? writings.view(status, attempt, asked) : null));
        }
        return new AttemptView(
                new Checkpoint(lesson),
                status,
                attempt,
                attempt.secondsLeft(clock.instant()),
                Viewer.zoneOf(viewer),
                keysShown,
                questions);
    }

    private Receipt receipt(AskedQuestion asked) {
        return asked.isCode() || asked.isWritten()
                ? Receipt.ofWork(programs.hasProgram(asked) || !asked.writing().isEmpty())
                : Receipt.of(asked.given());
    }

    /** It follows the item as it is now, since lessons may have moved. */
    private static Optional<Link> passage(AskedQuestion asked, LiveCourse course, Gate.Pass pass) {
        Item item = course.findItem(asked.item())
                .map(LiveItem::content)
                .orElse(asked.given().asked().item());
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
