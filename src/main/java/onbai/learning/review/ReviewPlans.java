package onbai.learning.review;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import onbai.core.scheduling.StudyDay;
import onbai.core.scheduling.Turns;
import onbai.learning.cards.CardsChanged;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;

/**
 * Chooses a learner's items once a day, so that showing the next one costs the same however many they have. Items from
 * earlier days fall due only when the day turns, so the choice holds until then.
 */
@Singleton
record ReviewPlans(Sql sql, NewItems newItems) {
    private static final int MOST_EXTRA = 5 * ReviewSettings.Choice.MAX_CAP;

    /**
     * The items of one study day.
     *
     * @param itemIds those within the cap
     * @param extraIds those that the learner has asked for beyond it
     * @param newIds those that had no review before today
     */
    public record Plan(
            LocalDate studyDay,
            Instant dayStart,
            long basis,
            List<Long> itemIds,
            List<Long> extraIds,
            List<Long> newIds,
            List<String> backlogSources,
            List<Long> backlogCounts) {
        /** The due items that the cap leaves for later days, by {@link Source#query}. */
        Map<String, Long> backlog() {
            return IntStream.range(0, backlogSources.size())
                    .boxed()
                    .collect(toMap(backlogSources::get, backlogCounts::get));
        }
    }

    private record Due(@Nested Reviewable.Ref ref, boolean doneToday) {}

    Plan of(Viewer learner, LocalDate day, int cap, ReviewableItems reviewable) {
        Plan before = stored(learner, day);
        return before.basis() == basis(cap, reviewable)
                ? before
                : choose(learner, cap, reviewable, before, item -> false);
    }

    /** Adds up to the cap again, of the wanted items in the backlog. */
    void extend(Viewer learner, LocalDate day, int cap, ReviewableItems reviewable, Predicate<Reviewable> wanted) {
        choose(learner, cap, reviewable, stored(learner, day), wanted);
    }

    /** Has today's items chosen again. */
    void reopen(long account) {
        sql.update("update review_plan set basis = basis + 1 where account_id = :account")
                .bind("account", account)
                .execute();
    }

    void follow(@Observes CardsChanged change) {
        reopen(change.account());
    }

    private static long basis(int cap, ReviewableItems reviewable) {
        return (long) Objects.hash(cap, reviewable.edition()) << Integer.SIZE;
    }

    /**
     * A day that has begun goes on, though a change of time zone sets the date back. A new day starts with a basis that
     * fits nothing, and with the last day's items: after a change of zone, some may have been done within it.
     */
    private Plan stored(Viewer learner, LocalDate day) {
        Instant start = StudyDay.start(day, learner.zone());
        Optional<Plan> last = sql.query("""
                        select coalesce(study_day, case when day_start < :start then :day::date - 1 else :day end) as study_day,
                               day_start, basis, item_ids, extra_ids, new_ids, backlog_sources, backlog_counts
                        from review_plan where account_id = :learner""")
                .bindMap(Map.of("learner", learner.id(), "start", start, "day", day))
                .mapTo(Plan.class)
                .findOne();
        return last.filter(plan -> !plan.studyDay().isBefore(day))
                .orElseGet(() -> new Plan(
                        day,
                        start,
                        -1,
                        last.map(Plan::itemIds).orElse(List.of()),
                        List.of(),
                        last.map(Plan::newIds).orElse(List.of()),
                        List.of(),
                        List.of()));
    }

    /** What is done of the earlier plan stays in it, since it has used up its part of the cap or of the day's new items. */
    private Plan choose(Viewer learner, int cap, ReviewableItems reviewable, Plan before, Predicate<Reviewable> more) {
        Set<Long> wasExtra = Set.copyOf(before.extraIds());
        Set<Long> wasNew = Set.copyOf(before.newIds());
        var turns = new Turns<>(Reviewable::note);
        List<Long> items = new ArrayList<>();
        List<Long> extra = new ArrayList<>(before.extraIds());
        List<Long> fresh = new ArrayList<>();
        Multiset<Source> takenUp = HashMultiset.create();
        List<Reviewable> open = new ArrayList<>();
        for (Due due : due(learner, before)) {
            long id = due.ref().itemId();
            Optional<Reviewable> item = reviewable.find(due.ref());
            if (!due.doneToday() && !wasExtra.contains(id)) {
                item.ifPresent(open::add);
                continue;
            }
            item.ifPresent(turns::take);
            if (wasNew.contains(id)) {
                fresh.add(id);
                item.map(Reviewable::source).ifPresent(takenUp::add);
            } else if (!wasExtra.contains(id)) {
                items.add(id);
            }
        }
        items.addAll(ids(turns.takeFirst(open, cap - items.size())));
        extra.addAll(
                ids(turns.takeFirst(Iterables.filter(open, more::test), Math.min(cap, MOST_EXTRA - extra.size()))));
        Map<String, Long> backlog = open.stream()
                .filter(item -> !turns.isTaken(item))
                .collect(groupingBy(item -> item.source().query(), counting()));
        for (NewItems.Intake intake : newItems.of(learner, reviewable, 1, turns.count())) {
            fresh.addAll(ids(turns.takeFirst(intake.unseen(), intake.perDay() - takenUp.count(intake.source()))));
        }
        var plan = new Plan(
                before.studyDay(),
                before.dayStart(),
                basis(cap, reviewable),
                items,
                extra,
                fresh,
                List.copyOf(backlog.keySet()),
                List.copyOf(backlog.values()));
        save(learner, plan, before);
        return plan;
    }

    /** Best remembered first: after a break one review saves those, while a forgotten item loses little by waiting. */
    private List<Due> due(Viewer learner, Plan before) {
        LocalDate day = before.studyDay();
        return sql.report("""
                select item_id, course_id, deck_id, note_id, reviewed_at >= :dayStart as done_today
                from scheduled_item state left join place_of_card(course_id, item_id) on true
                where state.account_id = :learner
                  and case when reviewed_at >= :dayStart then item_id = any (:itemIds || :extraIds || :newIds)
                           else due < :tomorrow and not suspended end
                order by date_part('epoch', :dayStart - reviewed_at) / stability, item_id""")
                .bindMethods(before)
                .bindMap(Map.of("learner", learner.id(), "tomorrow", StudyDay.start(day.plusDays(1), learner.zone())))
                .mapTo(Due.class)
                .list();
    }

    /** A plan that was reopened meanwhile stays so, since this one may not know what changed. */
    private void save(Viewer learner, Plan plan, Plan before) {
        sql.update("""
                insert into review_plan (account_id, study_day, day_start, basis, item_ids, extra_ids, new_ids, backlog_sources, backlog_counts)
                values (:learner, :studyDay, :dayStart, :basis, :itemIds, :extraIds, :newIds, :backlogSources, :backlogCounts)
                on conflict (account_id) do update
                set (study_day, day_start, basis, item_ids, extra_ids, new_ids, backlog_sources, backlog_counts)
                  = (excluded.study_day, excluded.day_start, excluded.basis, excluded.item_ids, excluded.extra_ids, excluded.new_ids,
                     excluded.backlog_sources, excluded.backlog_counts)
                where review_plan.basis = :basisBefore or review_plan.day_start <> excluded.day_start""")
                .bindMap(Map.of("learner", learner.id(), "basisBefore", before.basis()))
                .bindMethods(plan)
                .execute();
    }

    private static List<Long> ids(List<Reviewable> items) {
        return items.stream().map(Reviewable::id).toList();
    }
}
