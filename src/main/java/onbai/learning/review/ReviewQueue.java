package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.core.scheduling.StudyDay;
import onbai.learning.access.Gate;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;

/** One queue across courses and types: what is in today's learning steps, and then the day's plan. */
@Singleton
public class ReviewQueue {
    private static final String COLUMNS =
            "course_id, item_id, due, lapses >= 4 or (reviews >= 6 and stability < 1) as failing";

    private record Candidate(long course, long item, Instant due, boolean open, boolean failing) {}

    private final Database database;
    private final Catalog catalog;
    private final Gate gate;
    private final ReviewSettings settings;
    private final DayPlans plans;
    private final Clock clock;

    ReviewQueue(Database database, Catalog catalog, Gate gate, ReviewSettings settings, DayPlans plans, Clock clock) {
        this.database = database;
        this.catalog = catalog;
        this.gate = gate;
        this.settings = settings;
        this.plans = plans;
        this.clock = clock;
    }

    public Today today(Viewer learner) {
        Instant now = clock.instant();
        Shelf shelf = shelf(learner);
        int cap = settings.of(learner).dailyCap();
        DayPlans.Plan plan = plans.of(learner, StudyDay.of(now, learner.zone()), cap, shelf);
        List<Today.Entry> steps = new ArrayList<>();
        List<Today.Entry> planned = new ArrayList<>();
        Set<Object> notes = new HashSet<>();
        pick(seenToday(learner, plan), shelf, notes, steps);
        pick(stillPlanned(learner, plan), shelf, notes, planned);
        steps.sort(Comparator.comparing(Today.Entry::dueAt));
        steps.addAll(planned);
        return new Today(
                steps.stream().filter(entry -> !entry.dueAt().isAfter(now)).toList(),
                steps.stream().filter(entry -> entry.dueAt().isAfter(now)).toList(),
                plan.backlog(),
                cap);
    }

    Shelf shelf(Viewer learner) {
        return new Shelf(learner, catalog, gate, database);
    }

    /** The first item of a note takes the note's turn for the day, even once it needs no more reviews. */
    private static void pick(List<Candidate> candidates, Shelf shelf, Set<Object> notes, List<Today.Entry> picked) {
        for (Candidate candidate : candidates) {
            Optional<LiveItem> item = shelf.find(candidate.course(), candidate.item());
            if (item.isPresent() && notes.add(Shelf.noteOf(item.get())) && candidate.open()) {
                picked.add(new Today.Entry(item.get(), candidate.due(), candidate.failing()));
            }
        }
    }

    private List<Candidate> seenToday(Viewer learner, DayPlans.Plan plan) {
        return candidates(
                "select %s, step is not null and not suspended as open from learner_item where account_id = ? and reviewed_at >= ? order by item_id",
                learner.id(), plan.dayStart());
    }

    private List<Candidate> stillPlanned(Viewer learner, DayPlans.Plan plan) {
        return candidates("""
                select %s, not suspended as open
                from unnest(?::bigint[]) with ordinality as plan (item, place)
                join item on item.id = plan.item,
                lateral (select item_id, due, suspended, lapses, reviews, stability from learner_item state
                         where (account_id, state.course_id, item_id) = (?, item.course_id, item.id) and reviewed_at < ?
                         limit 1) state
                order by place""", plan.items().toArray(Long[]::new), learner.id(), plan.dayStart());
    }

    private List<Candidate> candidates(String sql, Object... arguments) {
        return database.list(
                sql.formatted(COLUMNS),
                row -> new Candidate(
                        row.asLong("course_id"),
                        row.asLong("item_id"),
                        row.instant("due"),
                        row.is("open"),
                        row.is("failing")),
                arguments);
    }
}
