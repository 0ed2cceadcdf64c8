package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import onbai.core.scheduling.StudyDay;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** Works out what a learner is told when nothing is due. */
@Singleton
public record SumUpDay(ReviewTallies tallies, Sql sql, Clock clock) {
    /** {@code untilNext} is null if they have nothing scheduled at all. */
    public record DaySummary(
            ReviewTallies.Sum today, int streak, @Nullable Duration untilNext) {}

    DaySummary of(Viewer learner) {
        Instant now = clock.instant();
        LocalDate today = StudyDay.of(now, learner.zone());
        ReviewTallies.Log log = tallies.of(learner);
        Optional<Instant> next =
                sql.query("""
                select due from scheduled_item
                where account_id = :id and not suspended and item_id not in (select id from item where retired)
                order by due limit 1""").bindMethods(learner).mapTo(Instant.class).findOne();
        // What is due and yet not shown has been left for tomorrow, by the cap or for a sibling's sake.
        Instant tomorrow = StudyDay.start(today.plusDays(1), learner.zone());
        Duration untilNext = next.map(due -> due.isAfter(now) && due.isBefore(tomorrow)
                        ? Duration.between(now, due)
                        : Duration.ofDays(Math.max(1, StudyDay.between(now, due, learner.zone()))))
                .orElse(null);
        return new DaySummary(log.on(today), log.streak(today), untilNext);
    }
}
