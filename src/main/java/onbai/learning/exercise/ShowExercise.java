package onbai.learning.exercise;

import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.LiveItem;
import onbai.catalog.Staff;
import onbai.core.exercise.Exercise;
import onbai.learning.judge.Program;
import onbai.learning.runs.Run;
import onbai.learning.runs.Runs;
import onbai.learning.schedule.DateLine;
import onbai.people.account.Viewer;
import onbai.platform.sandbox.Toolchain;
import org.jspecify.annotations.Nullable;

/** Gathers what an exercise's page shows to one reader. */
@Singleton
public record ShowExercise(
        Exercises exercises,
        Languages languages,
        CodeDrafts drafts,
        Runs runs,
        Solutions solutions,
        Staff staff,
        Clock clock) {

    private static final int HISTORY_LENGTH = 20;
    private static final int LONGEST_TO_READ = 40_000;
    private static final int MOST_TO_READ = 30;

    /**
     * The examples and the editor.
     *
     * @param toRead the shown tests and the read-only files, by path, cut short if they are long
     * @param program what the editor opens with; null if no language is offered
     * @param opened the program of the run that the address names, if the draft differs from it
     * @param owner the reader's account, under which the device keeps what is not saved yet
     * @param obstacles for admins only
     */
    public record Editor(
            List<ShownCase> cases,
            int hiddenCases,
            boolean hasHiddenTests,
            Map<String, String> toRead,
            List<Toolchain> offered,
            @Nullable Program program,
            @Nullable Program starter,
            @Nullable Program opened,
            long owner,
            List<Languages.Obstacle> obstacles,
            boolean mayRegrade) {
        /** For highlighting. */
        public String languageOf(String path) {
            return Toolchain.all().stream()
                    .filter(toolchain -> path.endsWith(toolchain.extension()))
                    .map(Toolchain::label)
                    .findFirst()
                    .orElse("none");
        }
    }

    /**
     * The part of the page that each run replaces.
     *
     * @param place of a waiting run in the queue, from 1, or 0 once it has started
     * @param solution null until its keys rule shows it
     */
    public record Results(
            @Nullable ProgramRun run,
            int place,
            List<ProgramRun> history,
            @Nullable Program solution,
            Solutions.Status status,
            ZoneId zone,
            Instant now) {

        public DateLine dates() {
            return new DateLine(status.terms().dates(), zone, now);
        }

        public Duration age(ProgramRun earlier) {
            return Duration.between(earlier.run().sentAt(), now);
        }
    }

    /** The editor opens with the draft, whatever the address: that of a run's language, of the one asked for, or the latest. */
    Editor editor(Optional<Viewer> viewer, LiveItem item, @Nullable String language, @Nullable Run run) {
        Exercise exercise = exercises.of(item);
        List<Toolchain> offered = languages.offered(exercise);
        Program sent = run == null ? null : Program.ofParts(run.input());
        List<Program> candidates = Streams.concat(
                        viewer.stream().flatMap(learner -> drafts.of(learner.id(), item).stream()),
                        Stream.ofNullable(sent),
                        offered.stream().map(each -> Program.starter(exercise, each)))
                .filter(each -> each.equals(sent) || offered.contains(each.toolchain()))
                .map(each -> each.fittedTo(Program.starter(exercise, each.toolchain())))
                .toList();
        String wanted = sent == null ? language : sent.toolchain().label();
        Program program = candidates.stream()
                .filter(each -> each.toolchain().label().equals(wanted))
                .findFirst()
                .or(() -> candidates.stream().findFirst())
                .orElse(null);
        return editor(viewer, item, offered, program, Objects.equals(sent, program) ? null : sent);
    }

    /** For a question of a checkpoint attempt. It opens with what is saved, or else with the first starter. */
    public Editor inAttempt(LiveItem item, @Nullable Program saved) {
        Exercise exercise = exercises.of(item);
        List<Toolchain> offered = languages.offered(exercise);
        Program program = saved != null || offered.isEmpty() ? saved : Program.starter(exercise, offered.get(0));
        return editor(Optional.empty(), item, offered, program, null);
    }

    private Editor editor(
            Optional<Viewer> viewer,
            LiveItem item,
            List<Toolchain> offered,
            @Nullable Program program,
            @Nullable Program opened) {
        Exercise exercise = exercises.of(item);
        List<ShownCase> cases = ShownCase.of(
                exercise, item.course().lang(), program == null ? Toolchain.JAVASCRIPT : program.toolchain());
        return new Editor(
                cases,
                exercise.cases().size() - cases.size(),
                !exercise.hiddenTests().isEmpty(),
                toRead(exercise),
                offered,
                program,
                program == null ? null : Program.starter(exercise, program.toolchain()),
                opened,
                viewer.map(Viewer::id).orElse(0L),
                viewer.filter(Viewer::admin).isPresent() ? languages.obstacles(exercise) : List.of(),
                viewer.map(reader -> staff.roles(reader, item.course()))
                        .orElse(Set.of())
                        .contains(Staff.Role.INSTRUCTOR));
    }

    private static Map<String, String> toRead(Exercise exercise) {
        Map<String, String> files = new LinkedHashMap<>();
        Stream.concat(exercise.shownTests().entrySet().stream(), exercise.given().entrySet().stream())
                .filter(file -> !file.getValue().isBlank())
                .limit(MOST_TO_READ)
                .forEach(file -> files.put(file.getKey(), Ascii.truncate(file.getValue(), LONGEST_TO_READ, "\n…")));
        return files;
    }

    Results results(Viewer learner, LiveItem item, Toolchain toolchain, @Nullable Run run) {
        Solutions.Status status = solutions.status(learner.id(), item);
        Program solution = Program.solution(exercises.of(item), toolchain);
        return new Results(
                run == null ? null : ProgramRun.of(run),
                run == null ? 0 : runs.place(run),
                runs.handedIn(learner.id(), item, true, HISTORY_LENGTH).stream()
                        .map(ProgramRun::of)
                        .toList(),
                status.shown() && !solution.files().isEmpty() ? solution : null,
                status,
                learner.zone(),
                clock.instant());
    }
}
