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
import onbai.learning.enrolment.Memberships;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;

/** One queue across courses and types: what is in today's learning steps, and then the day's plan. */
@Singleton
public record ReviewQueue(
        Sql sql,
        Catalog catalog,
        Gate gate,
        Memberships memberships,
        ReviewSettings settings,
        ReviewPlans plans,
        Clock clock) {
    private static final String COLUMNS =
            "course_id as course, item_id as item, due, lapses >= 4 or (reviews >= 6 and stability < 1) as failing";

    private record Candidate(long course, long item, Instant due, boolean open, boolean failing) {}

    public Today today(Viewer learner) {
        Instant now = clock.instant();
        ReviewableItems reviewable = reviewable(learner);
        int cap = settings.of(learner).dailyCap();
        ReviewPlans.Plan plan = plans.of(learner, StudyDay.of(now, learner.zone()), cap, reviewable);
        List<Today.Queued> steps = new ArrayList<>();
        List<Today.Queued> planned = new ArrayList<>();
        Set<Object> notes = new HashSet<>();
        pick(seenToday(learner, plan), reviewable, notes, steps);
        pick(stillPlanned(learner, plan), reviewable, notes, planned);
        steps.sort(Comparator.comparing(Today.Queued::dueAt));
        steps.addAll(planned);
        return new Today(
                steps.stream().filter(queued -> !queued.dueAt().isAfter(now)).toList(),
                steps.stream().filter(queued -> queued.dueAt().isAfter(now)).toList(),
                plan.backlog(),
                cap);
    }

    ReviewableItems reviewable(Viewer learner) {
        return new ReviewableItems(learner, memberships.coursesOf(learner.id()), catalog, gate, sql);
    }

    /** The first item of a note takes the note's turn for the day, even once it needs no more reviews. */
    private static void pick(
            List<Candidate> candidates, ReviewableItems reviewable, Set<Object> notes, List<Today.Queued> picked) {
        for (Candidate candidate : candidates) {
            Optional<LiveItem> item = reviewable.find(candidate.course(), candidate.item());
            if (item.isPresent() && notes.add(ReviewableItems.noteOf(item.get())) && candidate.open()) {
                picked.add(new Today.Queued(item.get(), candidate.due(), candidate.failing()));
            }
        }
    }

    private List<Candidate> seenToday(Viewer learner, ReviewPlans.Plan plan) {
        return candidates(learner, plan, """
                select %s, step is not null and not suspended as open from scheduled_item
                where account_id = :learner and reviewed_at >= :dayStart order by item_id""");
    }

    private List<Candidate> stillPlanned(Viewer learner, ReviewPlans.Plan plan) {
        return candidates(learner, plan, """
                select %s, not suspended as open from unnest(:itemIds) with ordinality as plan (planned, place),
                lateral (select * from scheduled_item
                         where (account_id, item_id) = (:learner, planned) and reviewed_at < :dayStart limit 1) state
                order by place""");
    }

    private List<Candidate> candidates(Viewer learner, ReviewPlans.Plan plan, String select) {
        return sql.query(select.formatted(COLUMNS))
                .bind("learner", learner.id())
                .bindMethods(plan)
                .mapTo(Candidate.class)
                .list();
    }
}
