package onbai.lab;

import jakarta.inject.Singleton;
import java.util.UUID;
import onbai.core.grading.Grade;
import onbai.lab.experiments.Laboratory;
import onbai.learning.practice.Outcome;
import onbai.learning.runs.EndRun;
import onbai.learning.runs.Run;
import onbai.learning.runs.RunJob;
import onbai.platform.jobs.JobKind;

/** Runs one experiment. A run finishes its item, whatever the student predicted. */
@Singleton
@JobKind(RunJob.EXPERIMENTS)
class RunExperiment extends RunJob {

    private final Laboratory laboratory;

    RunExperiment(EndRun endRun, Laboratory laboratory) {
        super(endRun);
        this.laboratory = laboratory;
    }

    @Override
    public int concurrency() {
        return laboratory.isOpen() ? 2 : 0;
    }

    /** The second is for a replica that died during the first. */
    @Override
    public int mostTries() {
        return 2;
    }

    @Override
    protected Outcome perform(Run run) {
        return new Outcome(
                laboratory.run(UUID.randomUUID(), ExperimentRun.of(run, 0).setup()), Grade.CORRECT);
    }
}
