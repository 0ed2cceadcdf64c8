package onbai.learning.exercise;

import io.smallrye.config.ConfigMapping;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.core.grading.Exercise;
import onbai.learning.practice.Outcome;
import onbai.learning.runs.EndRun;
import onbai.learning.runs.Run;
import onbai.learning.runs.RunJob;
import onbai.platform.jobs.JobKind;
import onbai.platform.sandbox.Sandbox;
import onbai.platform.sandbox.Sandboxes;

/** Runs one program against its exercise's cases. Its time limit starts here, whatever it waited. */
@Singleton
@JobKind(RunJob.PROGRAMS)
class RunProgram extends RunJob {

    @ConfigMapping(prefix = "onbai")
    public interface Settings {
        Optional<Integer> graders();
    }

    private final Sandboxes sandboxes = new Sandboxes();
    private final Catalog catalog;
    private final Exercises exercises;
    private final Languages languages;
    private final int slots;

    RunProgram(EndRun endRun, Catalog catalog, Exercises exercises, Languages languages, Settings settings) {
        super(endRun);
        this.catalog = catalog;
        this.exercises = exercises;
        this.languages = languages;
        // The other half of the processors stays free for lessons.
        this.slots = settings.graders().orElse(Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
        if (this.slots < 1) {
            throw new IllegalArgumentException("ONBAI_GRADERS must be 1 or more, but is " + this.slots);
        }
    }

    @Override
    public int concurrency() {
        return slots;
    }

    /** Someone is waiting: these take five seconds in all. */
    @Override
    public int mostTries() {
        return 3;
    }

    @Override
    public void started() {
        languages.surveySoon();
    }

    @Override
    protected Outcome perform(Run run) {
        // It only chooses among the cases' names, so a course that is not to be had loses nobody their run.
        String lang = catalog.find(run.courseId()).map(LiveCourse::lang).orElse("");
        Exercise exercise = exercises.ofVersion(run.itemVersionId());
        Program program = Program.of(run);
        try (Sandbox sandbox = sandboxes.open(program.toolchain())) {
            var cases = run.purpose() == Run.Purpose.TRIAL ? exercise.shown() : exercise.cases();
            Report report = Judge.rule(sandbox, program.source(), exercise.subject(), cases, lang)
                    .forStudent();
            return new Outcome(report, report.grade());
        }
    }

    @PreDestroy
    void stop() {
        sandboxes.close();
    }
}
