package onbai.learning.exam;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multiset;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.scheduling.StudyDay;
import onbai.learning.review.Reviewable;
import onbai.learning.review.ReviewableItems;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;

/** Lists what to practise, weakest first. Practice moves no schedule, so a list stays the same while it is worked through. */
@Singleton
record ChoosePractice(Sql sql, DeckContents decks, Clock clock) {

    private static final int RECENT_DAYS = 14;
    private static final int MOST_OF_A_DECK = 1_000;

    /** Within one model, recall falls as this ratio grows. */
    private static final String WEAKEST_FIRST =
            "order by missed desc, greatest(86400, date_part('epoch', :today - reviewed_at)) / stability desc, item_id";

    private record Met(@Nested Reviewable.Ref ref, boolean missed, boolean suspended) {}

    /** Those that hold something which this learner may be asked. */
    List<LiveLesson> lessons(ReviewableItems reviewable, Subject subject) {
        LiveCourse course = subject.course();
        return course == null
                ? List.of()
                : course.lessons().stream()
                        .filter(lesson -> askable(reviewable, lesson).findAny().isPresent())
                        .toList();
    }

    /** {@code parts} are the ids of lessons or of subdecks, and none means all. */
    List<Reviewable> of(Viewer learner, ReviewableItems reviewable, Subject subject, Set<Long> parts) {
        return siblingsApart(
                subject.course() == null
                        ? ofDeck(learner, reviewable, subject, parts)
                        : ofCourse(learner, reviewable, subject, parts));
    }

    /** What they last missed, then what they have never met, then the rest. */
    private Stream<Reviewable> ofCourse(
            Viewer learner, ReviewableItems reviewable, Subject subject, Set<Long> lessons) {
        List<Met> met = met(learner, subject, Set.of());
        Set<Long> metIds = Set.copyOf(Lists.transform(met, one -> one.ref().itemId()));
        Stream<Reviewable> unmet = lessons(reviewable, subject).stream()
                .flatMap(lesson -> askable(reviewable, lesson))
                .filter(item -> !metIds.contains(item.id()));
        return Stream.of(unsuspended(reviewable, met, true), unmet, unsuspended(reviewable, met, false))
                .flatMap(items -> items)
                .filter(item -> lessons.isEmpty()
                        || (item instanceof Reviewable.OfCourse ofCourse
                                && lessons.contains(ofCourse.live().lesson().id())));
    }

    /** A deck may hold thousands that they have never met, so those come last. */
    private Stream<Reviewable> ofDeck(Viewer learner, ReviewableItems reviewable, Subject subject, Set<Long> subdecks) {
        List<Met> met = met(learner, subject, subdecks);
        Stream<Reviewable> unmet = decks.unmet(learner, subject, subdecks, MOST_OF_A_DECK - met.size()).stream()
                .flatMap(ref -> reviewable.find(ref).stream());
        return Stream.of(unsuspended(reviewable, met, true), unsuspended(reviewable, met, false), unmet)
                .flatMap(items -> items);
    }

    private List<Met> met(Viewer learner, Subject subject, Set<Long> subdecks) {
        return sql.report("""
                        select item_id, course_id, deck_id, note_id, missed,
                               item_id in (select item_id from suspended_item where account_id = :learner) as suspended
                        from item_memory state left join card on (card.account_id, card.id) = (:learner, item_id)
                        where state.account_id = :learner and due is not null and (course_id = :courseId or deck_id = :deckId)
                          and %s
                        %s limit :most""".formatted(DeckContents.IS_CHOSEN, WEAKEST_FIRST))
                .bind("most", subject.course() == null ? MOST_OF_A_DECK : Integer.MAX_VALUE)
                .bindMethods(subject)
                .bindMap(Map.of("learner", learner.id(), "today", dayStart(learner, 0)))
                .bindArray("parts", Long.class, subdecks)
                .mapTo(Met.class)
                .list();
    }

    /** The first of every note, then the second, so that none comes just after the one that gave it away. */
    private static List<Reviewable> siblingsApart(Stream<Reviewable> items) {
        Multiset<Object> asked = HashMultiset.create();
        ListMultimap<Integer, Reviewable> byTurn =
                MultimapBuilder.treeKeys().arrayListValues().build();
        items.forEachOrdered(item -> byTurn.put(asked.add(item.note(), 1), item));
        return List.copyOf(byTurn.values());
    }

    /** Rated Again, or answered wrongly in practice. {@code source} is a query, or empty for all. */
    List<Reviewable> recentMisses(Viewer learner, ReviewableItems reviewable, String source) {
        return siblingsApart(sql
                .report("""
                        select item_id, course_id, deck_id, note_id
                        from item_memory state left join card on (card.account_id, card.id) = (:learner, item_id)
                        where state.account_id = :learner and due is not null and greatest(reviewed_at, answered_at) >= :since
                          and item_id not in (select item_id from suspended_item where account_id = :learner)
                          and (exists (select from standing_review
                                       where (account_id, item_id) = (:learner, state.item_id)
                                         and reviewed_at >= :since and rating = 1)
                               or exists (select from judged_answer
                                          where (account_id, item_id) = (:learner, state.item_id) and attempt_id is null
                                            and answered_at >= :since and kind = 'question' and verdict in ('wrong', 'partial')))
                        """ + WEAKEST_FIRST)
                .bindMap(Map.of(
                        "learner", learner.id(),
                        "today", dayStart(learner, 0),
                        "since", dayStart(learner, RECENT_DAYS)))
                .mapTo(Reviewable.Ref.class)
                .list()
                .stream()
                .flatMap(ref -> reviewable.find(ref).stream())
                .filter(item -> source.isEmpty() || item.source().query().equals(source)));
    }

    private static Stream<Reviewable> unsuspended(ReviewableItems reviewable, List<Met> met, boolean missed) {
        return met.stream()
                .filter(one -> one.missed() == missed && !one.suspended())
                .flatMap(one -> reviewable.find(one.ref()).stream());
    }

    private static Stream<Reviewable> askable(ReviewableItems reviewable, LiveLesson lesson) {
        return lesson.practice().stream()
                .filter(item -> !item.kind().isWork())
                .flatMap(item -> reviewable.find(item).stream());
    }

    private Instant dayStart(Viewer learner, int daysAgo) {
        return StudyDay.start(clock.instant(), -daysAgo, learner.zone());
    }
}
