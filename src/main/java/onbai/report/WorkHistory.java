package onbai.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.platform.web.Language;
import onbai.progress.Overrides;
import onbai.progress.Work;

/** All that has happened to one student's checkpoints and code exercises. */
@Singleton
public class WorkHistory {

    /** {@code page} is the instructor's page that has the details, or empty. */
    public record Event(Work work, Instant at, String text, String page) {}

    private final Overrides overrides;

    WorkHistory(Overrides overrides) {
        this.overrides = overrides;
    }

    /** Oldest first. */
    Map<Work, List<Event>> of(long student, LiveCourse course, Language language) {
        return overrides.of(student, course).stream()
                .map(decision -> event(decision, language))
                .sorted(Comparator.comparing(Event::at))
                .collect(groupingBy(Event::work));
    }

    private static Event event(Overrides.Decision decision, Language language) {
        String who = requireNonNullElse(decision.instructor(), language.text("report.formerInstructor"));
        Double score = decision.score();
        String text = score == null
                ? language.text("report.overrideUndone", who, decision.reason())
                : language.text("report.overrideSet", who, decision.reason(), score);
        return new Event(decision.work(), decision.at(), text, "");
    }
}
