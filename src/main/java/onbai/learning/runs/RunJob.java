package onbai.learning.runs;

import onbai.catalog.LiveItem;
import onbai.core.grading.Grade;
import onbai.core.standing.Answer;
import onbai.platform.jobs.JobHandler;

/** The job that performs one run. Programs and experiments each have a kind, so that a replica can take either alone. */
public abstract class RunJob implements JobHandler<Long> {

    public static final String PROGRAMS = "grade";
    public static final String EXPERIMENTS = "lab";

    /** {@code result} is what the learner is shown. */
    public record Outcome(Object result, Grade grade) {}

    private final EndRun endRun;

    protected RunJob(EndRun endRun) {
        this.endRun = endRun;
    }

    static String kindFor(LiveItem item) {
        return item.kind() == Answer.Kind.CODE ? PROGRAMS : EXPERIMENTS;
    }

    /** Throwing is the runner's fault, and never the learner's. */
    protected abstract Outcome perform(Run run);

    @Override
    public void run(Long id) {
        endRun.with(id, this::perform);
    }

    @Override
    public void gaveUp(Long id) {
        endRun.asLost(id);
    }
}
