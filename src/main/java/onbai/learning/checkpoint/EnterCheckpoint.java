package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import onbai.catalog.LiveLesson;
import onbai.core.grading.CheckpointRules;
import onbai.learning.access.Gate;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;

/** The first step of every checkpoint route: it checks access, and brings the student's attempts up to the present. */
@Singleton
class EnterCheckpoint {
    private static final Limit PER_STUDENT = new Limit("checkpoint", 600, Duration.ofMinutes(1));

    private final Gate gate;
    private final RateLimiter limiter;
    private final Sittings sittings;
    private final SubmitAttempt submitAttempt;
    private final ShowKeys showKeys;
    private final Clock clock;

    EnterCheckpoint(
            Gate gate,
            RateLimiter limiter,
            Sittings sittings,
            SubmitAttempt submitAttempt,
            ShowKeys showKeys,
            Clock clock) {
        this.gate = gate;
        this.limiter = limiter;
        this.sittings = sittings;
        this.submitAttempt = submitAttempt;
        this.showKeys = showKeys;
        this.clock = clock;
    }

    Viewer admit(Caller caller, LiveLesson lesson) {
        gate.pass(caller.viewer(), lesson.course()).admit(lesson);
        if (!lesson.isCheckpoint()) {
            throw Refusal.notFound();
        }
        Viewer student = caller.signedIn();
        limiter.check(PER_STUDENT, Long.toString(student.id())).await().indefinitely();
        return student;
    }

    Candidacy enter(Caller caller, LiveLesson lesson) {
        return candidacy(admit(caller, lesson), lesson);
    }

    Candidacy candidacy(Viewer student, LiveLesson lesson) {
        Candidacy candidacy = sittings.candidacy(
                student, lesson.course(), lesson.id(), Optional.of(CheckpointRules.of(lesson.content())));
        Sitting underWay = candidacy.underWay();
        if (underWay != null && underWay.isOverdue(clock.instant())) {
            submitAttempt.submit(student, lesson.course(), underWay.id());
            return candidacy(student, lesson);
        }
        // An override or a lowered limit can make keys due with no submission.
        showKeys.ifDue(candidacy, lesson.course());
        return candidacy;
    }
}
