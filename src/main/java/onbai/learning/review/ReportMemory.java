package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.StudyDay;
import onbai.learning.review.MemoryReport.CourseRecall;
import onbai.learning.review.MemoryReport.LessonRecall;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.statement.Query;

/** Reads a learner's items once, and sums them up by lesson and by the day that they fall due. */
@Singleton
record ReportMemory(Sql sql, ReviewQueue queue, MemoryModels models, ReviewTallies tallies, Clock clock) {
    private static final int SUSPENDED_SHOWN = 100;

    /** A learner may have tens of thousands, so only these columns are read. A suspended item is never due. */
    private record State(long item, double stability, int elapsedDays, double dueInDays) {
        boolean suspended() {
            return Double.isInfinite(dueInDays);
        }
    }

    MemoryReport of(Viewer learner) {
        LocalDate today = StudyDay.of(clock.instant(), learner.zone());
        ReviewableItems reviewable = queue.reviewable(learner);
        long[] forecast = new long[MemoryReport.FORECAST_DAYS];
        List<LiveItem> suspended = new ArrayList<>();
        List<CourseRecall> courses = new ArrayList<>();
        for (LiveCourse course : reviewable.courses()) {
            Fsrs model = models.of(course.id(), learner.id());
            Map<LiveLesson, DoubleSummaryStatistics> recall = new HashMap<>();
            forEachState(learner, course, StudyDay.start(today, learner.zone()), state -> {
                reviewable.find(course.id(), state.item()).ifPresent(item -> {
                    recall.computeIfAbsent(item.lesson(), lesson -> new DoubleSummaryStatistics())
                            .accept(model.recall(state.stability(), state.elapsedDays()));
                    if (state.suspended()) {
                        suspended.add(item);
                    } else if (state.dueInDays() < forecast.length) {
                        forecast[(int) state.dueInDays()]++;
                    }
                });
            });
            if (!recall.isEmpty()) {
                courses.add(new CourseRecall(course, byLesson(recall)));
            }
        }
        return new MemoryReport(
                today,
                courses,
                Arrays.stream(forecast).boxed().toList(),
                tallies.of(learner),
                suspended.stream().limit(SUSPENDED_SHOWN).toList());
    }

    private static List<LessonRecall> byLesson(Map<LiveLesson, DoubleSummaryStatistics> recall) {
        return recall.entrySet().stream()
                .map(lesson -> new LessonRecall(
                        lesson.getKey(),
                        (int) lesson.getValue().getCount(),
                        lesson.getValue().getAverage()))
                .toList();
    }

    /** Counts days of 24 hours. The tenth of a day keeps a due time of 04:00 on its day across a clock change. */
    private void forEachState(Viewer learner, LiveCourse course, Instant dayStart, Consumer<State> sink) {
        Query states = sql.query("""
                select item_id as item, stability, greatest(0, ceil((:start - date_part('epoch', reviewed_at)) / 86400)) as elapsed_days,
                       case when suspended then 'infinity' else greatest(0, (date_part('epoch', due) - :start) / 86400 + 0.1) end as due_in_days
                from scheduled_item where account_id = :learner and course_id = :course""")
                .bindMap(Map.of("start", dayStart.getEpochSecond(), "learner", learner.id(), "course", course.id()));
        sql.stream(states, State.class, sink);
    }
}
