package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.learning.exercise.Exercises;
import onbai.learning.exercise.ProgramRun;
import onbai.learning.exercise.ShowExercise;
import onbai.learning.exercise.Task;
import onbai.learning.judge.Program;
import onbai.learning.runs.Runs;
import org.jspecify.annotations.Nullable;

/** Reads the code questions of attempts. It checks no access. */
@Singleton
public record AskedPrograms(Exercises exercises, ShowExercise showExercise, Runs runs, ItemVersions versions) {
    /**
     * What has become of a program that was handed in.
     *
     * @param best the run whose score stands; null if none has ended, or if there was nothing to run
     * @param coming some run of it has yet to end
     */
    public record Judged(@Nullable ProgramRun best, boolean coming) {
        static final Judged NOT_YET = new Judged(null, false);
    }

    /**
     * A code question as its student may see it.
     *
     * @param run null while verdicts wait
     * @param solution null until the keys are shown
     * @param pending it is handed in, and has no score
     * @param lost it is pending, and stays so until an instructor has it run again
     */
    public record CodeView(
            Task task,
            ShowExercise.Editor editor,
            @Nullable ProgramRun run,
            @Nullable Program solution,
            boolean pending,
            boolean lost) {}

    public Judged judged(long student, long item, int answerNumber) {
        // In this order, a run that ends between the two statements is not taken for lost.
        boolean coming = runs.isComing(student, item, answerNumber);
        ProgramRun best = runs.ofAnswer(student, item, answerNumber).stream()
                .filter(run -> run.result() != null)
                .map(ProgramRun::of)
                .max(Comparator.comparingDouble(
                        run -> requireNonNull(run.report()).grade().score()))
                .orElse(null);
        return new Judged(best, coming);
    }

    /** False for any other question, for no program, and for the starter as it came. */
    boolean hasProgram(AskedQuestion asked) {
        return asked.isCode() && hasProgram(asked.version(), asked.given().parts());
    }

    boolean hasProgram(long version, List<String> parts) {
        if (parts.isEmpty()) {
            return false;
        }
        Program program = Program.ofParts(parts);
        Map<String, String> starter = Program.starter(exercises.ofVersion(version), program.toolchain())
                .files();
        return program.files().entrySet().stream()
                .anyMatch(file -> !file.getValue().isBlank()
                        && !file.getValue()
                                .strip()
                                .equals(starter.getOrDefault(file.getKey(), "")
                                        .replace("\r\n", "\n")
                                        .strip()));
    }

    /** An item as an attempt asks it, whatever has been published since. */
    LiveItem asAsked(LiveLesson checkpoint, long item, long version) {
        return new LiveItem(checkpoint, item, version, versions.get(version));
    }

    CodeView view(LiveLesson checkpoint, CheckpointStatus status, CheckpointAttempt attempt, AskedQuestion asked) {
        Integer number = asked.answerNumber();
        Judged judged = number == null ? Judged.NOT_YET : judged(attempt.accountId(), asked.item(), number);
        ProgramRun best = judged.best();
        LiveItem item = asAsked(
                checkpoint,
                asked.item(),
                best == null ? asked.version() : best.run().itemVersionId());
        List<String> parts = asked.given().parts();
        ShowExercise.Editor editor = showExercise.inAttempt(item, parts.isEmpty() ? null : Program.ofParts(parts));
        Program program = editor.program();
        boolean pending = number != null && asked.grade() == null;
        return new CodeView(
                Task.of(item),
                editor,
                status.showsVerdicts(attempt) && !pending ? best : null,
                status.showsKeys(attempt) && program != null
                        ? Program.solution(exercises.of(item), program.toolchain())
                        : null,
                pending,
                pending && best == null && !judged.coming());
    }
}
