package onbai.learning.review;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.core.scheduling.StudyDay;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** Works out what a learner is told when nothing is due. */
@Singleton
public record SumUpDay(ReviewTallies tallies, ReviewQueue queue, NewItems newItems, Sql sql, Clock clock) {
    /** {@code untilNext} is null if they have nothing scheduled at all. */
    public record DaySummary(
            ReviewTallies.Sum today, int streak, @Nullable Duration untilNext) {}

    /** {@code left} is what the page offers to go over early. */
    DaySummary of(Viewer learner, Today left) {
        Instant now = clock.instant();
        LocalDate today = StudyDay.of(now, learner.zone());
        ReviewTallies.Log log = tallies.of(learner);
        Duration untilNext = left.waiting().stream()
                .map(queued -> Duration.between(now, queued.dueAt()))
                .min(Comparator.naturalOrder())
                .or(() -> daysUntilNext(learner, now).map(Duration::ofDays))
                .orElse(null);
        return new DaySummary(log.since(today), log.streak(today), untilNext);
    }

    /** What is due and yet not shown has been left for tomorrow, by the cap or for a sibling's sake. */
    private Optional<Long> daysUntilNext(Viewer learner, Instant now) {
        ReviewableItems reviewable = queue.reviewable(learner);
        Optional<Long> days = sql.query("""
                select due from scheduled_item
                where account_id = :id and not suspended
                  and (course_id is null or course_id = any (:courses) and item_id not in (select id from item where retired))
                order by due limit 1""")
                .bindMethods(learner)
                .bindArray("courses", Long.class, Lists.transform(reviewable.courses(), LiveCourse::id))
                .mapTo(Instant.class)
                .findOne()
                .map(due -> Math.max(1, StudyDay.between(now, due, learner.zone())));
        boolean tomorrow = days.equals(Optional.of(1L))
                || newItems.of(learner, reviewable, 1, 0).stream()
                        .anyMatch(intake -> !intake.unseen().isEmpty());
        return tomorrow ? Optional.of(1L) : days;
    }
}
