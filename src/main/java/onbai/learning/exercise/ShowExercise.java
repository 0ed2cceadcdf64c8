package onbai.learning.exercise;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.LiveItem;
import onbai.catalog.Staff;
import onbai.core.grading.Exercise;
import onbai.people.account.Viewer;
import onbai.platform.jobs.Jobs;
import onbai.platform.sandbox.Toolchain;
import org.jspecify.annotations.Nullable;

/** Gathers what an exercise's page shows to one reader. */
@Singleton
public class ShowExercise {

    /**
     * The examples and the editor.
     *
     * @param program what the editor opens with; null if no language is offered
     * @param obstacles for admins only
     */
    public record Desk(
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
            @Nullable Run run,
            int place,
            List<Runs.Entry> history,
            @Nullable Program solution) {}

    /** What the address asks to see in the editor, in place of the latest draft. */
    record Wish(
            @Nullable String language,
            boolean starter,
            @Nullable Run run) {}

    private final Exercises exercises;
    private final Languages languages;
    private final Drafts drafts;
    private final Runs runs;
    private final Jobs jobs;
    private final Staff staff;

    ShowExercise(Exercises exercises, Languages languages, Drafts drafts, Runs runs, Jobs jobs, Staff staff) {
        this.exercises = exercises;
        this.languages = languages;
        this.drafts = drafts;
        this.runs = runs;
        this.jobs = jobs;
        this.staff = staff;
    }

    Desk desk(Optional<Viewer> viewer, LiveItem item, Wish wish) {
        Exercise exercise = exercises.of(item);
        List<Toolchain> offered = languages.offered(exercise);
        List<Program> saved = viewer.filter(unused -> !wish.starter())
                .map(learner -> drafts.of(learner.id(), item))
                .orElse(List.of());
        Stream<Program> starters = offered.stream()
                .map(each -> new Program(each, exercise.starters().getOrDefault(each.label(), "")));
        List<Program> candidates = Stream.concat(saved.stream(), starters)
                .filter(each -> offered.contains(each.toolchain()))
                .toList();
        Optional<Program> opened = Optional.ofNullable(wish.run())
                .map(Run::program)
                .or(() -> candidates.stream()
                        .filter(each -> each.toolchain().label().equals(wish.language()))
                        .findFirst())
                .or(() -> candidates.stream().findFirst());
        List<ShownCase> cases = exercise.shown().stream()
                .map(each -> ShownCase.of(each, item.course().lang()))
                .toList();
        return new Desk(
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
        String solution = runs.tally(learner.id(), item).passed()
                ? exercises.of(item).solutions().get(toolchain.label())
                : null;
        return new Results(
                run,
                run != null && run.isWaiting() ? jobs.place(run.job()).orElse(0) : 0,
                runs.history(learner.id(), item),
                solution == null ? null : new Program(toolchain, solution));
    }
}
