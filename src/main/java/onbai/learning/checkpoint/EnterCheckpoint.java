package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import onbai.catalog.LiveLesson;
import onbai.learning.access.Gate;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;

/** The first step of every checkpoint route: it checks access, and brings the student's attempts up to the present. */
@Singleton
record EnterCheckpoint(
        Gate gate,
        RateLimiter limiter,
        CheckpointAttempts attempts,
        SubmitAttempt submitAttempt,
        ShowKeys showKeys,
        Clock clock) {

    private static final Limit PER_STUDENT = new Limit("checkpoint", 600, Duration.ofMinutes(1));

    /** Returns the student's id. */
    long admit(Optional<Viewer> viewer, LiveLesson lesson) {
        gate.pass(viewer, lesson.course()).admit(lesson);
        if (!lesson.isCheckpoint()) {
            throw Refusal.notFound();
        }
        long student = viewer.orElseThrow(Refusal::signInFirst).id();
        limiter.require(PER_STUDENT, Long.toString(student));
        return student;
    }

    CheckpointStatus enter(Optional<Viewer> viewer, LiveLesson lesson) {
        return status(admit(viewer, lesson), lesson);
    }

    void submit(Optional<Viewer> viewer, LiveLesson lesson, int number) {
        submitAttempt.submit(lesson.course(), enter(viewer, lesson).attempt(number));
    }

    CheckpointStatus status(long student, LiveLesson lesson) {
        CheckpointStatus status = attempts.status(student, lesson.course(), lesson.id());
        CheckpointAttempt underWay = status.underWay();
        if (underWay != null && underWay.isOverdue(clock.instant())) {
            submitAttempt.submit(lesson.course(), underWay);
            return status(student, lesson);
        }
        // An override, a regrade or a lowered limit can make keys due with no submission.
        showKeys.ifDue(status, lesson.course());
        return status;
    }
}
