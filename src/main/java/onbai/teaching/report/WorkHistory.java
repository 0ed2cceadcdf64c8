package onbai.teaching.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.core.standing.ScoreOverride;
import onbai.learning.checkpoint.CheckpointAttempt;
import onbai.learning.checkpoint.CheckpointAttempts;
import onbai.learning.checkpoint.GrantAttempt;
import onbai.learning.exercise.ProgramRun;
import onbai.learning.record.Overrides;
import onbai.learning.record.Work;
import onbai.learning.runs.Runs;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/** All that has happened to one student's checkpoints and code exercises. Trial runs are their own affair. */
@Singleton
public record WorkHistory(Overrides overrides, CheckpointAttempts attempts, GrantAttempt grants, Runs runs) {

    /** {@code page} is where its details are, below the student's own page, or empty. {@code source} is a program's. */
    public record Event(Work work, Instant at, String text, String page, String source) {}

    /** Oldest first. */
    List<Event> of(long student, LiveCourse course, Language language) {
        List<Event> events = new ArrayList<>();
        attempts.of(student, course).forEach(attempt -> events.add(event(attempt, language)));
        runs.programs(student, course).forEach(run -> events.add(event(ProgramRun.of(run), language)));
        grants.given(student, course)
                .forEach(grant -> events.add(new Event(
                        Work.checkpoint(grant.lessonId()),
                        grant.grantedAt(),
                        language.text("report.granted", who(grant.instructor(), language), grant.reason()),
                        "",
                        "")));
        overrides.of(student, course).forEach(decision -> events.add(event(decision, language)));
        events.sort(Comparator.comparing(Event::at));
        return events;
    }

    private static Event event(CheckpointAttempt attempt, Language language) {
        return new Event(
                Work.checkpoint(attempt.lessonId()),
                requireNonNullElse(attempt.submittedAt(), attempt.startedAt()),
                attempt.isUnderWay()
                        ? language.text("report.underWay", attempt.number())
                        : language.text("report.attempted", attempt.number(), attempt.percent()),
                attempt.isUnderWay() ? "" : "/attempts/" + attempt.id(),
                "");
    }

    private static Event event(ProgramRun sent, Language language) {
        onbai.learning.exercise.Report report = requireNonNull(sent.report());
        return new Event(
                new Work(Work.Kind.CODE, sent.run().itemId()),
                sent.run().sentAt(),
                language.text(sent.isRegrade() ? "report.rerun" : "report.submitted", report.passed(), report.total()),
                "/submissions/" + sent.id(),
                sent.program().source());
    }

    private static Event event(Overrides.Decision decision, Language language) {
        String who = who(decision.instructor(), language);
        ScoreOverride override = decision.override();
        Double score = override.score();
        String text = score == null
                ? language.text("report.overrideUndone", who, override.reason())
                : language.text("report.overrideSet", who, override.reason(), score);
        return new Event(decision.work(), override.judgedAt(), text, "", "");
    }

    private static String who(@Nullable String name, Language language) {
        return name == null ? language.text("report.formerInstructor") : name;
    }
}
