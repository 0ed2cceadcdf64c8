package onbai.learning.exercise;

import io.smallrye.config.ConfigMapping;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.core.grading.Exercise;
import onbai.learning.record.Marks;
import onbai.learning.record.Standings;
import onbai.learning.record.Work;
import onbai.platform.database.Database;
import onbai.platform.jobs.JobHandler;
import onbai.platform.sandbox.Sandbox;
import onbai.platform.sandbox.Sandboxes;

/** The job that runs one program and records its mark. Its time limit starts here, whatever it waited. */
@Singleton
class GradeRun implements JobHandler<Long> {
    static final String KIND = "grade";

    @ConfigMapping(prefix = "onbai")
    public interface Settings {
        Optional<Integer> graders();
    }

    private final Sandboxes sandboxes = new Sandboxes();
    private final Database database;
    private final Catalog catalog;
    private final Runs runs;
    private final Exercises exercises;
    private final Languages languages;
    private final Marks marks;
    private final Standings standings;
    private final int slots;

    GradeRun(
            Database database,
            Catalog catalog,
            Runs runs,
            Exercises exercises,
            Languages languages,
            Marks marks,
            Standings standings,
            Settings settings) {
        this.database = database;
        this.catalog = catalog;
        this.runs = runs;
        this.exercises = exercises;
        this.languages = languages;
        this.marks = marks;
        this.standings = standings;
        // The other half of the processors stays free for lessons.
        this.slots = settings.graders().orElse(Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
        if (this.slots < 1) {
            throw new IllegalArgumentException("ONBAI_GRADERS must be 1 or more, but is " + this.slots);
        }
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<Long> payloadType() {
        return Long.class;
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
    public void run(Long id) {
        runs.find(id).filter(run -> run.report() == null).ifPresent(this::grade);
    }

    @Override
    public void gaveUp(Long id) {
        runs.lose(id);
    }

    @PreDestroy
    void stop() {
        sandboxes.close();
    }

    private void grade(Run run) {
        LiveCourse course = catalog.find(run.course()).orElseThrow();
        Report report = judge(run, course.lang());
        boolean marked = database.inTransaction(() -> {
            boolean counts = runs.finish(run, report) && !run.isTrial();
            if (counts) {
                var work = new Work(course, Work.CODE, run.item());
                marks.record(run.account(), work, report.score(), report.hasPassed());
            }
            return counts;
        });
        if (marked) {
            standings.changed(run.account(), course).await().indefinitely();
        }
    }

    private Report judge(Run run, String lang) {
        Exercise exercise = exercises.ofVersion(run.version());
        try (Sandbox sandbox = sandboxes.open(run.program().toolchain())) {
            var cases = run.isTrial() ? exercise.shown() : exercise.cases();
            return Judge.rule(sandbox, run.program().source(), exercise.subject(), cases, lang)
                    .forStudent();
        }
    }
}
