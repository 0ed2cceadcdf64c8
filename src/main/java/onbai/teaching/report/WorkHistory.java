package onbai.teaching.report;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.learning.checkpoint.GrantAttempt;
import onbai.learning.checkpoint.Sitting;
import onbai.learning.checkpoint.Sittings;
import onbai.learning.record.Overrides;
import onbai.learning.record.Work;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/** All that has happened to one student's checkpoints and code exercises. */
@Singleton
public class WorkHistory {

    /** {@code page} is where its details are, below the student's own page, or empty. */
    public record Event(Work work, Instant at, String text, String page) {}

    private final Overrides overrides;
    private final Sittings sittings;
    private final GrantAttempt grants;
    private final Submissions submissions;

    WorkHistory(Overrides overrides, Sittings sittings, GrantAttempt grants, Submissions submissions) {
        this.overrides = overrides;
        this.sittings = sittings;
        this.grants = grants;
        this.submissions = submissions;
    }

    /** Oldest first. */
    List<Event> of(long student, LiveCourse course, Language language) {
        List<Event> events = new ArrayList<>();
        sittings.of(student, course).forEach(sitting -> events.add(event(sitting, course, language)));
        submissions
                .of(student, course)
                .forEach(run -> events.add(new Event(
                        new Work(course, Work.CODE, run.item()),
                        run.at(),
                        language.text(run.regrade() ? "report.rerun" : "report.submitted", run.passed(), run.total()),
                        "/submissions/" + run.id())));
        grants.given(student, course)
                .forEach(grant -> events.add(new Event(
                        new Work(course, Work.CHECKPOINT, grant.lesson()),
                        grant.at(),
                        language.text("report.granted", who(grant.by(), language), grant.reason()),
                        "")));
        overrides.of(student, course).forEach(decision -> events.add(event(decision, language)));
        events.sort(Comparator.comparing(Event::at));
        return events;
    }

    private static Event event(Sitting sitting, LiveCourse course, Language language) {
        return new Event(
                new Work(course, Work.CHECKPOINT, sitting.lesson()),
                requireNonNullElse(sitting.submittedAt(), sitting.startedAt()),
                sitting.isUnderWay()
                        ? language.text("report.sitting", sitting.number())
                        : language.text("report.sat", sitting.number(), sitting.percent()),
                sitting.isUnderWay() ? "" : "/attempts/" + sitting.id());
    }

    private static Event event(Overrides.Decision decision, Language language) {
        String who = who(decision.instructor(), language);
        Double score = decision.score();
        String text = score == null
                ? language.text("report.overrideUndone", who, decision.reason())
                : language.text("report.overrideSet", who, decision.reason(), score);
        return new Event(decision.work(), decision.at(), text, "");
    }

    private static String who(@Nullable String name, Language language) {
        return name == null || name.isEmpty() ? language.text("report.formerInstructor") : name;
    }
}
