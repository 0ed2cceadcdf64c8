package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import onbai.core.scheduling.Fitter;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.ReviewLog;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobHandler;
import onbai.platform.jobs.JobKind;

/** Fits a class's model starting from the default, or a learner's starting from their class's. */
@Singleton
@JobKind("fit")
record FitModel(Sql sql, MemoryModels models) implements JobHandler<FitModel.Target> {

    /** Far more than 21 parameters need, and about 25 MB. */
    private static final int MOST_REVIEWS = 150_000;

    /** {@code account} may be {@link MemoryModels#CLASS}. {@code reviews} is how many there were when it was queued. */
    public record Target(long course, long account, long reviews) {}

    private record Logged(long card, Instant reviewedAt, LocalDate studyDay, int rating) {}

    @Override
    public void run(Target target) {
        boolean ofClass = target.account() == MemoryModels.CLASS;
        Fsrs prior = ofClass ? Fsrs.DEFAULT : models.of(target.course(), MemoryModels.CLASS);
        ReviewLog log = ReviewLog.of(reviews(target));
        models.save(target.course(), target.account(), Fitter.fitIfBetter(log, prior), target.reviews());
    }

    /** Past the limit, it keeps whole histories of the items that were reviewed last. */
    private List<ReviewLog.Review> reviews(Target target) {
        return sql.query("""
                with cards as (
                  select account_id, item_id, row_number() over newest as card, sum(reviews) over newest as so_far
                  from (select * from scheduled_item where course_id = :course and account_id in (
                    select account_id from enrolment
                    where course_id = :course and :account in (0, account_id)
                      and account_id not in (select account_id from simulated_account))
                    union all
                    select * from scheduled_item where :course = 0 and course_id is null and account_id = :account) fitted
                  window newest as (order by reviewed_at desc rows unbounded preceding))
                select card, reviewed_at, study_day, rating
                from cards join standing_review using (account_id, item_id) where so_far <= :most""")
                .bindMethods(target)
                .bind("most", MOST_REVIEWS)
                .mapTo(Logged.class)
                .map(row -> new ReviewLog.Review(
                        row.card(),
                        row.reviewedAt().toEpochMilli(),
                        row.studyDay().toEpochDay(),
                        Rating.of(row.rating())))
                .list();
    }
}
