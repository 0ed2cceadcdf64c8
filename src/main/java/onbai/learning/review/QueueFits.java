package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.jobs.RecurringJob;

/** Queues a fit for each class and learner that has lately been active, and whose log has grown enough. */
@Singleton
@JobKind("queue-fits")
record QueueFits(Sql sql, Jobs jobs) implements RecurringJob {
    private static final Duration PERIOD = Duration.ofHours(1);

    /** With fewer, too few are held out to tell whether a fit is better. */
    private static final int FEWEST_REVIEWS = 200;

    private static final double GROWTH = 1.2;

    @Override
    public Duration every() {
        return PERIOD;
    }

    @Override
    public void run(Instant period) {
        List<FitModel.Target> targets = sql.query("""
                with active as (
                  select course_id, account_id from enrolment
                  where coalesce(active_at, enrolled_at) >= :since
                    and account_id not in (select account_id from simulated_account)),
                logs as (
                  select course_id, account_id, sum(reviews) as reviews
                  from active join item_state using (course_id, account_id) group by 1, 2
                  union all
                  select course_id, 0, sum(reviews) from item_state
                  where course_id in (select course_id from active)
                    and account_id not in (select account_id from simulated_account)
                  group by 1
                  union all
                  select 0, account_id, sum(reviews) from item_state
                  where course_id is null and account_id in (
                    select account_id from item_state where course_id is null and reviewed_at >= :since
                    union select account_id from card where created_at >= :since )
                  group by 2)
                select logs.course_id as course, logs.account_id as account, logs.reviews from logs
                left join memory_model model
                  on (coalesce(model.course_id, 0), coalesce(model.account_id, 0)) = (logs.course_id, logs.account_id)
                where logs.reviews >= greatest(:fewest, model.reviews * :growth)""")
                .bindMap(Map.of(
                        "since", period.minus(PERIOD.multipliedBy(2)), "fewest", FEWEST_REVIEWS, "growth", GROWTH))
                .mapTo(FitModel.Target.class)
                .list();
        for (FitModel.Target target : targets) {
            // A class goes first, since its learners' fits start from it.
            int priority = target.account() == MemoryModels.CLASS ? 1 : 0;
            jobs.enqueue(
                    NewJob.of(FitModel.class, target).withPriority(priority).once(target.toString()));
        }
    }
}
