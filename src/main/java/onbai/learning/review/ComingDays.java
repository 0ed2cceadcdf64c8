package onbai.learning.review;

import com.google.common.collect.Iterables;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import onbai.core.scheduling.Forecast;
import onbai.core.scheduling.StudyDay;
import onbai.people.account.Viewer;

/** The items of today's queue and of the next days' forecast, each once and with its time. */
@Singleton
public record ComingDays(ReviewQueue queue, ForecastQueue forecast, Clock clock) {

    /**
     * A review that the queue will give.
     *
     * @param dayStart of the study day that it belongs to
     */
    public record Coming(Reviewable item, Instant dayStart, Instant dueAt) {}

    /** In the order of their showing. Today is the first of the {@code days}. */
    public List<Coming> of(Viewer learner, int days) {
        LocalDate date = StudyDay.of(clock.instant(), learner.zone());
        ReviewableItems reviewable = queue.reviewable(learner);
        Today today = queue.today(learner, reviewable);
        Map<Long, Coming> coming = new LinkedHashMap<>();
        for (Today.Queued queued : today.early().due()) {
            coming.put(
                    queued.item().id(),
                    new Coming(queued.item(), StudyDay.start(date, learner.zone()), queued.dueAt()));
        }
        for (Forecast.Day<Reviewable> day : forecast.of(learner, reviewable, today, days)) {
            Instant start = StudyDay.start(date, learner.zone());
            Iterables.concat(day.reviews(), day.fresh())
                    .forEach(item -> coming.putIfAbsent(item.id(), new Coming(item, start, start)));
            date = date.plusDays(1);
        }
        return List.copyOf(coming.values());
    }
}
