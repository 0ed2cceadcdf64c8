package onbai.learning.review;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.learning.cards.Deck;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;

/** What a learner has yet to take up: of each deck and of each course. */
@Singleton
public record NewItems(Sql sql) {
    /** @param unseen in the order in which they are taken up */
    record Intake(Source source, int perDay, List<Reviewable> unseen) {}

    private record Pace(long courseId, int newPerDay) {}

    private record Unseen(long id, long deckId, long noteId) {}

    /** Of a deck, only as much as so many days can take, and {@code spareNotes} for those whose turn is taken. */
    List<Intake> of(Viewer learner, ReviewableItems reviewable, int days, int spareNotes) {
        List<Intake> intakes = new ArrayList<>();
        Map<Long, Integer> paces = paces(learner);
        for (LiveCourse course : reviewable.courses()) {
            List<Reviewable> unseen = unseen(learner, course, paces.containsKey(course.id())).stream()
                    .flatMap(item -> reviewable.find(item).stream())
                    .toList();
            intakes.add(new Intake(Source.of(course), paces.getOrDefault(course.id(), Deck.USUAL_NEW_PER_DAY), unseen));
        }
        Map<Long, List<Unseen>> cards = unseenCards(learner, days, spareNotes);
        for (Deck deck : reviewable.decks()) {
            Source source = Source.of(deck);
            List<Reviewable> unseen = cards.getOrDefault(deck.id(), List.of()).stream()
                    .<Reviewable>map(card -> new Reviewable.Own(card.id(), card.noteId(), source))
                    .toList();
            intakes.add(new Intake(source, deck.newPerDay(), unseen));
        }
        return intakes;
    }

    /** How many a day, by course. A course that has none is left out. */
    public Map<Long, Integer> paces(Viewer learner) {
        return sql.query("select * from course_intake where account_id = :id")
                .bindMethods(learner)
                .mapTo(Pace.class)
                .collect(toMap(Pace::courseId, Pace::newPerDay));
    }

    /** In reading order. Unless they take up the {@code whole} course, only the later siblings of what they have met. */
    List<LiveItem> unseen(Viewer learner, LiveCourse course, boolean whole) {
        Map<Long, List<LiveItem>> later = new LinkedHashMap<>();
        course.lessons().forEach(lesson -> later.putAll(lesson.laterSiblings()));
        if (!whole && later.isEmpty()) {
            return List.of();
        }
        Set<Long> seen = sql.query("""
                        select item_id from item_state where (account_id, course_id) = (:learner, :course) and due is not null
                        union all select item_id from suspended_item where account_id = :learner""")
                .bindMap(Map.of("learner", learner.id(), "course", course.id()))
                .mapTo(Long.class)
                .set();
        Stream<LiveItem> items = whole
                ? course.lessons().stream().flatMap(lesson -> lesson.practice().stream())
                : Maps.filterKeys(later, seen::contains).values().stream().flatMap(List::stream);
        return items.filter(item -> !item.kind().isWork() && !seen.contains(item.id()))
                .toList();
    }

    /** The inner order and offset have it walk a deck only as far as it must. */
    private Map<Long, List<Unseen>> unseenCards(Viewer learner, int days, int spareNotes) {
        return sql.query("""
                select deck.id as deck_id, note_id, unnest(ids) as id from deck, lateral (
                    select note_id, array_agg(id order by id) as ids
                    from (select note_id, id from card where deck_id = deck.id order by note_id offset 0) card
                    where (select due from item_state where (account_id, item_id) = (:learner, card.id)) is null
                      and (select true from suspended_item where (account_id, item_id) = (:learner, card.id)) is null
                    group by note_id order by note_id limit new_per_day * :days + :spare) notes
                where account_id = :learner and new_per_day > 0""")
                .bindMap(Map.of("learner", learner.id(), "days", days, "spare", spareNotes))
                .mapTo(Unseen.class)
                .collect(groupingBy(Unseen::deckId));
    }
}
