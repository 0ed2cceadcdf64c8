package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.scheduling.StudyDay;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.statement.Query;

/** Reads a learner's items once, and sums them up by the day that they fall due. */
@Singleton
record ReportMemory(Sql sql, ReviewQueue queue, ReportRecall recall, ReviewTallies tallies, Clock clock) {
    private static final int SUSPENDED_SHOWN = 100;

    /** A learner may have tens of thousands, so only these columns are read. A suspended item is never due. */
    private record State(long item, double dueInDays) {
        boolean suspended() {
            return Double.isInfinite(dueInDays);
        }
    }

    MemoryReport of(Viewer learner) {
        LocalDate today = StudyDay.of(clock.instant(), learner.zone());
        ReviewableItems reviewable = queue.reviewable(learner);
        long[] forecast = new long[MemoryReport.FORECAST_DAYS];
        List<LiveItem> suspended = new ArrayList<>();
        for (LiveCourse course : reviewable.courses()) {
            forEachState(learner, course, StudyDay.start(today, learner.zone()), state -> {
                reviewable.find(course.id(), state.item()).ifPresent(item -> {
                    if (state.suspended()) {
                        suspended.add(item);
                    } else if (state.dueInDays() < forecast.length) {
                        forecast[(int) state.dueInDays()]++;
                    }
                });
            });
        }
        return new MemoryReport(
                today,
                recall.of(learner, reviewable.courses()),
                Arrays.stream(forecast).boxed().toList(),
                tallies.of(learner),
                suspended.stream().limit(SUSPENDED_SHOWN).toList());
    }

    /** Counts days of 24 hours. The tenth of a day keeps a due time of 04:00 on its day across a clock change. */
    private void forEachState(Viewer learner, LiveCourse course, Instant dayStart, Consumer<State> sink) {
        Query states = sql.query("""
                select item_id as item,
                       case when suspended then 'infinity' else greatest(0, (date_part('epoch', due) - :start) / 86400 + 0.1) end as due_in_days
                from scheduled_item where account_id = :learner and course_id = :course""")
                .bindMap(Map.of("start", dayStart.getEpochSecond(), "learner", learner.id(), "course", course.id()));
        sql.stream(states, State.class, sink);
    }
}
