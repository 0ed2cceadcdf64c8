package onbai.learning.review;

import com.google.common.collect.Iterables;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.core.scheduling.StudyDay;
import onbai.core.scheduling.Turns;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;

/** What the queue holds today, and will hold on the next days if each day's is done. An item is listed once. */
@Singleton
public record ComingDays(
        Sql sql, ReviewQueue queue, ReviewSettings settings, NewItems newItems, ExtraReviews extras, Clock clock) {

    /** @param dayStart of the study day that it belongs to */
    public record Coming(Reviewable item, Instant dayStart, Instant dueAt) {}

    private record Row(@Nested ReviewableItems.Place place, Instant due) {}

    private record Scheduled(Reviewable item, Instant due) {}

    /** In the order of their showing. Today is the first of the {@code days}. */
    public List<Coming> of(Viewer learner, int days) {
        LocalDate first = StudyDay.of(clock.instant(), learner.zone());
        ReviewableItems reviewable = queue.reviewable(learner);
        List<Coming> coming = new ArrayList<>();
        Set<Long> listed = new HashSet<>();
        for (Today.Queued queued : queue.today(learner, reviewable).early().due()) {
            coming.add(new Coming(queued.item(), StudyDay.start(first, learner.zone()), queued.dueAt()));
            listed.add(queued.item().id());
        }
        int cap = settings.of(learner).dailyCap();
        List<List<Long>> extra =
                extras.byDay(learner, reviewable).stream().limit(days).toList();
        List<Scheduled> scheduled = scheduled(learner, reviewable, first.plusDays(days), extra);
        List<NewItems.Intake> intakes = newItems.of(learner, reviewable, days, cap);
        for (int ahead = 1; ahead < days; ahead++) {
            Instant start = StudyDay.start(first.plusDays(ahead), learner.zone());
            Instant end = StudyDay.start(first.plusDays(ahead + 1), learner.zone());
            Set<Long> early = Set.copyOf(Iterables.get(extra, ahead, List.of()));
            var turns = new Turns<>(Reviewable::note);
            List<Reviewable> day = new ArrayList<>();
            Iterable<Scheduled> due =
                    Iterables.filter(scheduled, one -> one.due().isBefore(end));
            day.addAll(turns.takeFirst(unlisted(Iterables.transform(due, Scheduled::item), listed), cap));
            Iterable<Scheduled> wanted =
                    Iterables.filter(scheduled, one -> early.contains(one.item().id()));
            day.addAll(turns.takeFirst(unlisted(Iterables.transform(wanted, Scheduled::item), listed), early.size()));
            intakes.forEach(intake -> day.addAll(turns.takeFirst(unlisted(intake.unseen(), listed), intake.perDay())));
            for (Reviewable item : day) {
                coming.add(new Coming(item, start, start));
                listed.add(item.id());
            }
        }
        return coming;
    }

    private static Iterable<Reviewable> unlisted(Iterable<Reviewable> items, Set<Long> listed) {
        return Iterables.filter(items, item -> !listed.contains(item.id()));
    }

    /** Best remembered first, as in a day's plan. */
    private List<Scheduled> scheduled(
            Viewer learner, ReviewableItems reviewable, LocalDate before, List<List<Long>> extra) {
        return sql
                .report("""
                        select item_id as item, course_id as course, deck_id as deck, note_id as note, due
                        from scheduled_item state left join card on (card.account_id, card.id) = (:learner, item_id)
                        where state.account_id = :learner and not suspended and (due < :end or item_id = any (:extra))
                        order by date_part('epoch', :end - reviewed_at) / stability, item_id""")
                .bindMap(Map.of("learner", learner.id(), "end", StudyDay.start(before, learner.zone())))
                .bindArray("extra", Long.class, Iterables.concat(extra))
                .mapTo(Row.class)
                .list()
                .stream()
                .flatMap(row -> reviewable.find(row.place()).map(item -> new Scheduled(item, row.due())).stream())
                .toList();
    }
}
