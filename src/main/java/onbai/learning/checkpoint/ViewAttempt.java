package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.time.Clock;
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
import onbai.learning.checkpoint.QuestionView.Link;
import onbai.learning.practice.Question;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;

/** Decides what a student may see of one of their attempts. Pages and the API both show only this. */
@Singleton
record ViewAttempt(
        EnterCheckpoint enter,
        ShowKeys showKeys,
        AskedQuestions askedQuestions,
        AskedPrograms programs,
        AskedWritings writings,
        Gate gate,
        Clock clock) {

    AttemptView view(Optional<Viewer> viewer, LiveLesson lesson, int number) {
        AttemptView view = read(viewer, lesson, number);
        // A run may end between two statements, which leaves a pending attempt with no run to wait for.
        return view.attempt().isPending() && view.hasCode() && !view.awaitsRun() ? read(viewer, lesson, number) : view;
    }

    private AttemptView read(Optional<Viewer> viewer, LiveLesson lesson, int number) {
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
                .flatMap(passage -> course.findListed(passage.lesson())
                        .filter(pass::allows)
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
