package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import onbai.core.scheduling.StudyDay;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;

/**
 * Chooses a learner's items once a day, so that showing the next one costs the same however many they have. Items from
 * earlier days fall due only when the day turns, so the choice holds until then.
 */
@Singleton
record ReviewPlans(Sql sql) {

    /** {@code backlog} counts the due items that the cap leaves for later days. */
    public record Plan(Instant dayStart, long basis, List<Long> itemIds, int extra, int backlog) {}

    private record Due(long course, long item, boolean doneToday) {}

    Plan of(Viewer learner, LocalDate day, int cap, ReviewableItems reviewable) {
        Instant start = StudyDay.start(day, learner.zone());
        long basis = Objects.hash(cap, reviewable.edition());
        Optional<Plan> stored = sql.query(
                        "select * from review_plan where account_id = :learner and day_start = :start")
                .bindMap(Map.of("learner", learner.id(), "start", start))
                .mapTo(Plan.class)
                .findOne();
        if (stored.isPresent() && stored.get().basis() == basis) {
            return stored.get();
        }
        Plan before = stored.orElse(new Plan(start, basis, List.of(), 0, 0));
        Plan plan = choose(due(learner, day, before), before, basis, cap, reviewable);
        sql.update("""
                insert into review_plan (account_id, day_start, basis, item_ids, extra, backlog)
                values (:learner, :dayStart, :basis, :itemIds, :extra, :backlog)
                on conflict (account_id) do update
                set (day_start, basis, item_ids, extra, backlog)
                  = (excluded.day_start, excluded.basis, excluded.item_ids, excluded.extra, excluded.backlog)""").bind("learner", learner.id()).bindMethods(plan).execute();
        return plan;
    }

    /** Has today's items chosen again, with room for so many more. */
    void reopen(Viewer learner, int more) {
        sql.update(
                        "update review_plan set basis = basis + 1, extra = least(extra + :more, :most) where account_id = :learner")
                .bindMap(Map.of("more", more, "most", 5 * ReviewSettings.Choice.MAX_CAP, "learner", learner.id()))
                .execute();
    }

    /**
     * Best remembered first: after a break one review saves those, while a forgotten item loses little by waiting. The
     * items of today's earlier plan that are done come before all, since they have used up their part of the cap.
     */
    private List<Due> due(Viewer learner, LocalDate day, Plan before) {
        return sql.query("""
                select course_id as course, item_id as item, reviewed_at >= :dayStart as done_today from scheduled_item
                where account_id = :learner
                  and case when reviewed_at >= :dayStart then item_id = any (:itemIds) else due < :tomorrow and not suspended end
                order by done_today desc, date_part('epoch', :dayStart - reviewed_at) / stability, item_id""")
                .bindMethods(before)
                .bindMap(Map.of("learner", learner.id(), "tomorrow", StudyDay.start(day.plusDays(1), learner.zone())))
                .mapTo(Due.class)
                .list();
    }

    private static Plan choose(List<Due> candidates, Plan before, long basis, int cap, ReviewableItems reviewable) {
        List<Long> chosen = new ArrayList<>();
        Set<Object> notes = new HashSet<>();
        int backlog = 0;
        for (Due due : candidates) {
            Optional<Object> note = reviewable.find(due.course(), due.item()).map(ReviewableItems::noteOf);
            boolean hasRoom = chosen.size() < cap + before.extra();
            boolean firstOfItsNote =
                    note.isPresent() && (hasRoom ? notes.add(note.get()) : !notes.contains(note.get()));
            if (due.doneToday() || (firstOfItsNote && hasRoom)) {
                chosen.add(due.item());
            } else if (firstOfItsNote) {
                backlog++;
            }
        }
        return new Plan(before.dayStart(), basis, chosen, before.extra(), backlog);
    }
}
