package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.core.scheduling.StudyDay;
import onbai.core.scheduling.Turns;
import onbai.learning.access.Gate;
import onbai.learning.access.PracticeGate;
import onbai.learning.cards.Decks;
import onbai.learning.enrolment.Memberships;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;

/** One queue across courses, decks and types: what is in today's learning steps, the day's plan, then its new items. */
@Singleton
public record ReviewQueue(
        Sql sql,
        Catalog catalog,
        Gate gate,
        PracticeGate practiceGate,
        Memberships memberships,
        Decks decks,
        ReviewSettings settings,
        ReviewPlans plans,
        ExtraReviews extras,
        Clock clock) {
    /** Of the row {@code state}. The card's columns are subqueries, so that they stay look-ups and cost a course nothing. */
    private static final String COLUMNS = """
            state.item_id, state.course_id,
            case when state.course_id is null then (select deck_id from card where id = state.item_id) end as deck_id,
            case when state.course_id is null then (select note_id from card where id = state.item_id) end as note_id,
            state.lapses >= 4 or (state.reviews >= 6 and state.stability < 1) as failing""";

    private record Candidate(@Nested Reviewable.Ref ref, Instant due, boolean open, boolean failing, boolean fresh) {}

    public Today today(Viewer learner) {
        return today(learner, reviewable(learner));
    }

    Today today(Viewer learner, ReviewableItems reviewable) {
        return today(learner, reviewable, extras.today(learner, reviewable));
    }

    /** Without what is not due yet, for a client whose answers are reviews only when they are due. */
    Today withoutExtraReviews(Viewer learner) {
        return today(learner, reviewable(learner), List.of());
    }

    /** For after reviews of an earlier day have arrived, which change what is due today. */
    public void chooseAgain(Viewer learner) {
        plans.reopen(learner.id());
    }

    private Today today(Viewer learner, ReviewableItems reviewable, List<Long> early) {
        Instant now = clock.instant();
        int cap = settings.of(learner).dailyCap();
        ReviewPlans.Plan plan = plans.of(learner, StudyDay.of(now, learner.zone()), cap, reviewable);
        var turns = new Turns<>(Reviewable::note);
        List<Today.Queued> queue = pick(seenToday(learner, plan), reviewable, turns);
        queue.sort(Comparator.comparing(Today.Queued::dueAt));
        queue.addAll(pick(stillPlanned(learner, plan, early), reviewable, turns));
        queue.addAll(pick(stillNew(learner, plan), reviewable, turns));
        return new Today(
                queue.stream().filter(queued -> !queued.dueAt().isAfter(now)).toList(),
                queue.stream().filter(queued -> queued.dueAt().isAfter(now)).toList(),
                plan.backlog(),
                cap);
    }

    /** Adds to today another batch of the backlog that the filter shows. */
    void more(Viewer learner, ReviewFilter filter) {
        plans.extend(
                learner,
                StudyDay.of(clock.instant(), learner.zone()),
                settings.of(learner).dailyCap(),
                reviewable(learner),
                item -> filter.shows(item.source().query()));
    }

    public ReviewableItems reviewable(Viewer learner) {
        return new ReviewableItems(learner, memberships.coursesOf(learner.id()), catalog, gate, practiceGate, decks);
    }

    /** The first item of a note takes the note's turn for the day, even once it needs no more reviews. */
    private static List<Today.Queued> pick(
            List<Candidate> candidates, ReviewableItems reviewable, Turns<Reviewable> turns) {
        List<Today.Queued> picked = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Optional<Reviewable> item = reviewable.find(candidate.ref());
            if (item.isPresent() && turns.take(item.get()) && candidate.open()) {
                picked.add(new Today.Queued(item.get(), candidate.due(), candidate.failing(), candidate.fresh()));
            }
        }
        return picked;
    }

    private List<Candidate> seenToday(Viewer learner, ReviewPlans.Plan plan) {
        return candidates(learner, plan, """
                select %s, due, step is not null and not suspended as open, false as fresh from scheduled_item state
                where account_id = :learner and reviewed_at >= :dayStart order by item_id""".formatted(COLUMNS));
    }

    /** All of them are due from the start of the day: their own time may be of another zone, or of a later day. */
    private List<Candidate> stillPlanned(Viewer learner, ReviewPlans.Plan plan, List<Long> early) {
        return sql.query("""
                        select %s, :dayStart as due, not suspended as open, false as fresh
                        from unnest(:itemIds || :extraIds || :early) with ordinality as plan (planned, place),
                             lateral (select * from scheduled_item
                                      where (account_id, item_id) = (:learner, planned) and reviewed_at < :dayStart limit 1) state
                        order by place""".formatted(COLUMNS))
                .bind("learner", learner.id())
                .bindMethods(plan)
                .bindArray("early", Long.class, early)
                .mapTo(Candidate.class)
                .list();
    }

    private List<Candidate> stillNew(Viewer learner, ReviewPlans.Plan plan) {
        return plan.newIds().isEmpty() ? List.of() : candidates(learner, plan, """
                select planned as item_id, (select course_id from item where id = planned) as course_id,
                       (select deck_id from card where id = planned) as deck_id, (select note_id from card where id = planned) as note_id,
                       :dayStart as due, false as failing, true as fresh,
                       (select true from suspended_item where (account_id, item_id) = (:learner, planned)) is null as open
                from unnest(:newIds) with ordinality as plan (planned, place)
                where (select due from item_state where (account_id, item_id) = (:learner, planned)) is null
                order by place""");
    }

    private List<Candidate> candidates(Viewer learner, ReviewPlans.Plan plan, String select) {
        return sql.query(select)
                .bind("learner", learner.id())
                .bindMethods(plan)
                .mapTo(Candidate.class)
                .list();
    }
}
