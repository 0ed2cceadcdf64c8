package onbai.learning.review;

import com.google.common.collect.Comparators;
import com.google.common.collect.Maps;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import onbai.learning.record.RecordOfWork;
import onbai.learning.record.WorkChanged;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;

/** A learner's review log in sums. Only the days since it was last looked at are counted again. */
@Singleton
public record ReviewTallies(Sql sql, RecordOfWork record, Clock clock) {

    private static final Duration COUNTED_AGAIN_ANYWAY = Duration.ofHours(12);

    /** {@code predicted} is the sum of the predicted chances of recall. */
    public record Sum(int reviews, int recalled, double predicted) {
        static final Sum NONE = new Sum(0, 0, 0);

        public double actual() {
            return reviews == 0 ? 0 : (double) recalled / reviews;
        }

        public double expected() {
            return reviews == 0 ? 0 : predicted / reviews;
        }

        Sum plus(Sum other) {
            return new Sum(reviews + other.reviews, recalled + other.recalled, predicted + other.predicted);
        }
    }

    /** {@code byTenth} is by the tenth of predicted recall, from 0 to 9. */
    public record Log(Map<LocalDate, Sum> byDay, Map<Integer, Sum> byTenth) {
        Sum on(LocalDate day) {
            return byDay.getOrDefault(day, Sum.NONE);
        }

        /** With what was reviewed on a later date, before a change of time zone set the date back. */
        Sum since(LocalDate day) {
            return Maps.filterKeys(byDay, other -> !other.isBefore(day)).values().stream()
                    .reduce(Sum.NONE, Sum::plus);
        }

        /** Days in a row with a review. Today does not break it until it is over, and the last may be a later date. */
        int streak(LocalDate today) {
            LocalDate last = byDay.keySet().stream().reduce(today.minusDays(1), Comparators::max);
            int days = 0;
            while (byDay.containsKey(last.minusDays(days))) {
                days++;
            }
            return days;
        }
    }

    private record Line(
            LocalDate studyDay, int tenth, @Nested Sum sum) {}

    Log of(Viewer learner) {
        Log log = new Log(new HashMap<>(), new TreeMap<>());
        // As a write of no work, so that it takes its turn with reviews and with the deletion of the account.
        for (Line line : record.write(learner.id(), unused -> recountAndRead(learner.id()))) {
            log.byDay().merge(line.studyDay(), line.sum(), Sum::plus);
            if (line.tenth() >= 0) {
                log.byTenth().merge(line.tenth(), line.sum(), Sum::plus);
            }
        }
        return log;
    }

    void forgetDaysOfLateReviews(@Observes WorkChanged change) {
        Instant late = clock.instant().minus(COUNTED_AGAIN_ANYWAY);
        Maps.filterValues(change.oldestReviews(), review -> review.reviewedAt().isBefore(late))
                .forEach((account, review) -> forget(account, review.studyDay()));
    }

    private void forget(long account, LocalDate from) {
        sql.update("delete from review_tally where account_id = :account and study_day >= :from")
                .bindMap(Map.of("account", account, "from", from))
                .execute();
    }

    /** Starts a day before the last one counted, since a change of time zone can set the day back. */
    private List<Line> recountAndRead(long account) {
        LocalDate from =
                sql.query("""
                select coalesce(max(study_day) - 1, '1970-01-02')
                from review_tally where account_id = :account""").bind("account", account).mapTo(LocalDate.class).one();
        forget(account, from);
        Map<String, Object> days = Map.of("account", account, "from", from);
        sql.update("""
                insert into review_tally (account_id, study_day, tenth, reviews, recalled, predicted)
                select account_id, study_day, least(coalesce(floor(predicted_recall * 10), -1), 9),
                       count(*), count(*) filter (where rating > 1), coalesce(sum(predicted_recall), 0)
                from standing_review
                where account_id = :account and study_day >= :from and item_id = any (array(
                    select item_id from item_state where account_id = :account and reviewed_at >= :from::date - 1))
                group by 1, 2, 3""").bindMap(days).execute();
        return sql.query("select * from review_tally where account_id = :account")
                .bindMap(days)
                .mapTo(Line.class)
                .list();
    }
}
