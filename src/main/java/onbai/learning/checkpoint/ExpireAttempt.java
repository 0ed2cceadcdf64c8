package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import onbai.catalog.Catalog;
import onbai.platform.jobs.JobHandler;
import onbai.platform.jobs.JobKind;

/** Submits an attempt at its deadline, whether or not its student comes back. */
@Singleton
@JobKind("checkpoint")
record ExpireAttempt(CheckpointAttempts attempts, Catalog catalog, SubmitAttempt submitAttempt)
        implements JobHandler<Long> {

    /** About a day in all, which leaves time to mend a course that cannot be loaded. */
    @Override
    public int mostTries() {
        return 30;
    }

    /** In a course that is off the site, it waits for the student's next visit. */
    @Override
    public void run(Long id) {
        attempts.find(id)
                .filter(CheckpointAttempt::isUnderWay)
                .ifPresent(attempt -> catalog.findOrFail(attempt.courseId())
                        .ifPresent(course -> submitAttempt.submit(course, attempt)));
    }
}
