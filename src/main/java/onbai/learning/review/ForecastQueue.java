package onbai.learning.review;

import static java.util.stream.Collectors.toSet;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import onbai.core.scheduling.Forecast;
import onbai.core.scheduling.StudyDay;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;

/** Works out what the queue will hand out on each of the next days. */
@Singleton
record ForecastQueue(Sql sql, NewItems newItems, ExtraReviews extras, Clock clock) {

    private record Scheduled(@Nested Reviewable.Ref ref, long day) {}

    /** The first day is what is left of today. */
    List<Forecast.Day<Reviewable>> of(Viewer learner, ReviewableItems reviewable, Today today, int days) {
        List<Today.Queued> queued = today.early().due();
        Set<Long> queuedIds = queued.stream().map(one -> one.item().id()).collect(toSet());
        List<Forecast.Intake<Reviewable>> intakes = newItems.of(learner, reviewable, days, today.cap()).stream()
                .map(intake -> new Forecast.Intake<>(
                        intake.perDay(),
                        intake.unseen().stream()
                                .filter(item -> !queuedIds.contains(item.id()))
                                .toList()))
                .toList();
        var forecast = new Forecast<>(
                Reviewable::note,
                scheduled(learner, reviewable, queuedIds, days),
                intakes,
                extras.byDay(learner, reviewable));
        var first = new Forecast.Day<Reviewable>(new ArrayList<>(), new ArrayList<>());
        queued.forEach(one -> (one.fresh() ? first.fresh() : first.reviews()).add(one.item()));
        return Stream.concat(Stream.of(first), forecast.days(days - 1, today.cap()).stream())
                .toList();
    }

    /** Counts days of 24 hours. The tenth of a day keeps a due time of 04:00 on its day across a clock change. */
    private List<Forecast.Due<Reviewable>> scheduled(
            Viewer learner, ReviewableItems reviewable, Set<Long> without, int days) {
        Instant start = StudyDay.start(clock.instant(), 0, learner.zone());
        Query rows = sql.query("""
                        select item_id, course_id, deck_id, note_id,
                               floor(date_part('epoch', due - :start) / 86400 + 0.1)::bigint as day
                        from scheduled_item state left join place_of_card(course_id, item_id) on true
                        where state.account_id = :learner and due < :end and not suspended
                        order by (date_part('epoch', :start - reviewed_at) + 86400) / stability, item_id""")
                .bindMap(Map.of("learner", learner.id(), "start", start, "end", start.plus(Duration.ofDays(days))));
        List<Forecast.Due<Reviewable>> due = new ArrayList<>();
        sql.stream(
                rows,
                Scheduled.class,
                row -> reviewable
                        .find(row.ref())
                        .filter(item -> !without.contains(item.id()))
                        .ifPresent(item -> due.add(new Forecast.Due<>(item, row.day()))));
        return due;
    }
}
