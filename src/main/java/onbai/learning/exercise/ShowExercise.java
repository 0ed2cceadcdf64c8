package onbai.learning.exercise;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.LiveItem;
import onbai.catalog.Staff;
import onbai.core.grading.Exercise;
import onbai.learning.record.Work;
import onbai.learning.record.WorkResults;
import onbai.learning.runs.Run;
import onbai.learning.runs.Runs;
import onbai.people.account.Viewer;
import onbai.platform.sandbox.Toolchain;
import org.jspecify.annotations.Nullable;

/** Gathers what an exercise's page shows to one reader. */
@Singleton
public record ShowExercise(
        Exercises exercises,
        Languages languages,
        Drafts drafts,
        Runs runs,
        WorkResults workResults,
        Staff staff,
        Clock clock) {

    private static final int HISTORY_LENGTH = 20;

    /**
     * The examples and the editor.
     *
     * @param program what the editor opens with; null if no language is offered
     * @param obstacles for admins only
     */
    public record Editor(
            List<ShownCase> cases,
            int hiddenCases,
            List<Toolchain> offered,
            @Nullable Program program,
            List<Languages.Obstacle> obstacles,
            boolean mayRegrade) {}

    /**
     * The part of the page that each run replaces.
     *
     * @param place of a waiting run in the queue, from 1, or 0 once it has started
     * @param solution null until the learner has passed
     */
    public record Results(
            @Nullable ProgramRun run,
            int place,
            List<ProgramRun> history,
            @Nullable Program solution,
            Instant now) {

        public Duration age(ProgramRun earlier) {
            return Duration.between(earlier.run().sentAt(), now);
        }
    }

    /** The address may ask to see a language, its starter or a run's program, in place of the latest draft. */
    Editor editor(
            Optional<Viewer> viewer, LiveItem item, @Nullable String language, boolean starter, @Nullable Run run) {
        Exercise exercise = exercises.of(item);
        List<Toolchain> offered = languages.offered(exercise);
        List<Program> saved = viewer.filter(unused -> !starter)
                .map(learner -> drafts.of(learner.id(), item))
                .orElse(List.of());
        Stream<Program> starters = offered.stream()
                .map(each -> new Program(each, exercise.starters().getOrDefault(each.label(), "")));
        List<Program> candidates = Stream.concat(saved.stream(), starters)
                .filter(each -> offered.contains(each.toolchain()))
                .toList();
        Optional<Program> opened = Optional.ofNullable(run)
                .map(Program::of)
                .or(() -> candidates.stream()
                        .filter(each -> each.toolchain().label().equals(language))
                        .findFirst())
                .or(() -> candidates.stream().findFirst());
        List<ShownCase> cases = exercise.shown().stream()
                .map(each -> ShownCase.of(each, item.course().lang()))
                .toList();
        return new Editor(
                cases,
                exercise.cases().size() - cases.size(),
                offered,
                opened.orElse(null),
                viewer.filter(Viewer::admin).isPresent() ? languages.obstacles() : List.of(),
                viewer.map(reader -> staff.roles(reader, item.course()))
                        .orElse(Set.of())
                        .contains(Staff.Role.INSTRUCTOR));
    }

    Results results(Viewer learner, LiveItem item, Toolchain toolchain, @Nullable Run run) {
        String solution =
                workResults.of(learner.id(), item.course(), Work.of(item)).passed()
                        ? exercises.of(item).solutions().get(toolchain.label())
                        : null;
        return new Results(
                run == null ? null : ProgramRun.of(run),
                run == null ? 0 : runs.place(run),
                runs.handedIn(learner.id(), item, true, HISTORY_LENGTH).stream()
                        .map(ProgramRun::of)
                        .toList(),
                solution == null ? null : new Program(toolchain, solution),
                clock.instant());
    }
}
