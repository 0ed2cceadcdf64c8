package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.core.scheduling.StudyDay;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;

/** Gathers a learner's memory page. */
@Singleton
record ReportMemory(
        Sql sql, ReviewQueue queue, ReportRecall recall, ForecastQueue forecast, ReviewTallies tallies, Clock clock) {

    private static final int DAYS_FORECAST = 30;
    private static final int SUSPENDED_SHOWN = 100;

    MemoryReport of(Viewer learner, Today today) {
        ReviewableItems reviewable = queue.reviewable(learner);
        return new MemoryReport(
                StudyDay.of(clock.instant(), learner.zone()),
                recall.of(learner, reviewable.courses()),
                recall.ofDecks(learner, reviewable.decks()),
                forecast.of(learner, reviewable, today, DAYS_FORECAST),
                tallies.of(learner),
                suspended(learner, reviewable));
    }

    /** Of courses. Their own cards have a list of their own. */
    private List<LiveItem> suspended(Viewer learner, ReviewableItems reviewable) {
        return sql.query("""
                        select item_id, course_id, 0 as deck_id, 0 as note_id
                        from suspended_item join item on item.id = item_id where account_id = :id order by course_id, item_id""").bindMethods(learner).mapTo(Reviewable.Ref.class).list().stream()
                .flatMap(ref -> reviewable.findItem(ref.courseId(), ref.itemId()).stream())
                .limit(SUSPENDED_SHOWN)
                .toList();
    }
}
