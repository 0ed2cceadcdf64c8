package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import onbai.core.scheduling.StudyDay;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;

/**
 * Chooses a learner's items once a day, so that showing the next one costs the same however many they have. Items from
 * earlier days fall due only when the day turns, so the choice holds until then.
 */
@Singleton
class DayPlans {

    /** {@code backlog} counts the due items that the cap leaves for later days. */
    record Plan(Instant dayStart, long basis, List<Long> items, int extra, int backlog) {}

    private record Due(long course, long item, boolean doneToday) {}

    private final Database database;

    DayPlans(Database database) {
        this.database = database;
    }

    Plan of(Viewer learner, LocalDate day, int cap, Shelf shelf) {
        Instant start = StudyDay.start(day, learner.zone());
        long basis = Objects.hash(cap, shelf.edition());
        Optional<Plan> stored = database.first(
                "select * from review_plan where account_id = ? and day_start = ?",
                row -> new Plan(
                        start,
                        row.asLong("basis"),
                        row.list("item_ids", Long[].class),
                        row.asInt("extra"),
                        row.asInt("backlog")),
                learner.id(),
                start);
        if (stored.isPresent() && stored.get().basis() == basis) {
            return stored.get();
        }
        Plan before = stored.orElse(new Plan(start, basis, List.of(), 0, 0));
        Plan plan = choose(due(learner, day, before), before, basis, cap, shelf);
        database.update(
                """
                insert into review_plan (account_id, day_start, basis, item_ids, extra, backlog) values (?, ?, ?, ?, ?, ?)
                on conflict (account_id) do update
                set (day_start, basis, item_ids, extra, backlog)
                  = (excluded.day_start, excluded.basis, excluded.item_ids, excluded.extra, excluded.backlog)""", learner.id(), start, basis, plan.items().toArray(Long[]::new), plan.extra(), plan.backlog());
        return plan;
    }

    /** Has today's items chosen again, with room for so many more. */
    void reopen(Viewer learner, int more) {
        database.update(
                "update review_plan set basis = basis + 1, extra = least(extra + ?, ?) where account_id = ?",
                more,
                5 * ReviewSettings.Choice.MAX_CAP,
                learner.id());
    }

    /**
     * Best remembered first: after a break one review saves those, while a forgotten item loses little by waiting. The
     * items of today's earlier plan that are done come before all, since they have used up their part of the cap.
     */
    private List<Due> due(Viewer learner, LocalDate day, Plan before) {
        return database.list(
                """
                select course_id, item_id, reviewed_at >= today as done
                from learner_item, (values (?::timestamptz, ?::timestamptz)) days (today, tomorrow)
                where account_id = ?
                  and case when reviewed_at >= today then item_id = any (?) else due < tomorrow and not suspended end
                order by done desc, date_part('epoch', today - reviewed_at) / stability, item_id""",
                row -> new Due(row.asLong("course_id"), row.asLong("item_id"), row.is("done")),
                before.dayStart(),
                StudyDay.start(day.plusDays(1), learner.zone()),
                learner.id(),
                before.items().toArray(Long[]::new));
    }

    private static Plan choose(List<Due> candidates, Plan before, long basis, int cap, Shelf shelf) {
        List<Long> chosen = new ArrayList<>();
        Set<Object> notes = new HashSet<>();
        int backlog = 0;
        for (Due due : candidates) {
            Optional<Object> note = shelf.find(due.course(), due.item()).map(Shelf::noteOf);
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
