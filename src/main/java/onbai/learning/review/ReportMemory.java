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
import onbai.platform.database.Database;

/** Reads a learner's items once, and sums them up by lesson and by the day that they fall due. */
@Singleton
class ReportMemory {
    private static final int SUSPENDED_SHOWN = 100;

    /** In seconds. */
    private static final double DAY = 86_400;

    /** A learner may have tens of thousands, so only these columns are read. A suspended item is never due. */
    private record State(long item, double stability, int elapsedDays, double dueInDays) {
        boolean suspended() {
            return Double.isInfinite(dueInDays);
        }
    }

    private final Database database;
    private final ReviewQueue queue;
    private final MemoryModels models;
    private final Tallies tallies;
    private final Clock clock;

    ReportMemory(Database database, ReviewQueue queue, MemoryModels models, Tallies tallies, Clock clock) {
        this.database = database;
        this.queue = queue;
        this.models = models;
        this.tallies = tallies;
        this.clock = clock;
    }

    MemoryReport of(Viewer learner) {
        LocalDate today = StudyDay.of(clock.instant(), learner.zone());
        Shelf shelf = queue.shelf(learner);
        long[] forecast = new long[MemoryReport.FORECAST_DAYS];
        List<LiveItem> suspended = new ArrayList<>();
        List<CourseRecall> courses = new ArrayList<>();
        for (LiveCourse course : shelf.courses()) {
            Fsrs model = models.of(course.id(), learner.id());
            Map<LiveLesson, DoubleSummaryStatistics> recall = new HashMap<>();
            forEachState(learner, course, StudyDay.start(today, learner.zone()), state -> {
                shelf.find(course.id(), state.item()).ifPresent(item -> {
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
        database.stream(
                """
                select item_id, stability, date_part('epoch', reviewed_at) as reviewed,
                       case when suspended then 'infinity' else date_part('epoch', due) end as due
                from learner_item where account_id = ? and course_id = ?""",
                row -> new State(
                        row.asLong("item_id"),
                        row.asDouble("stability"),
                        (int) Math.max(0, Math.ceil((dayStart.getEpochSecond() - row.asDouble("reviewed")) / DAY)),
                        Math.max(0, (row.asDouble("due") - dayStart.getEpochSecond()) / DAY + 0.1)),
                sink,
                learner.id(),
                course.id());
    }
}
