package onbai.learning.exam;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import onbai.learning.review.Reviewable;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.statement.Query;

/** What a deck holds beside the cards that are in review. Of a course, it finds nothing. */
@Singleton
record DeckContents(Sql sql) {

    /** Of the row {@code card}: it is in one of the subdecks that {@code :parts} names, or that names none. */
    static final String IS_CHOSEN = """
            (cardinality(:parts) = 0 or subdeck = any (array(
                select subdeck from card where account_id = :learner and id = any (:parts))))""";

    private static final int MOST_SUBDECKS = 200;

    /** A difference of sets, which no stale estimate after an upload can turn into a loop. */
    private static final String UNMET = """
            select id from card where deck_id = :deckId and %s
            except select item_id from item_state where account_id = :learner and due is not null
            except select item_id from suspended_item where account_id = :learner""".formatted(IS_CHOSEN);

    /** A deck that Anki had below this one. Its first card's id names it, which keeps an address short. */
    public record Subdeck(long id, String path) {

        public String title() {
            return path.replace("::", " › ");
        }
    }

    List<Subdeck> subdecks(Subject subject) {
        return sql.report("""
                        select min(id) as id, subdeck as path from card where deck_id = :deckId and subdeck <> ''
                        group by subdeck order by subdeck limit :most""")
                .bindMethods(subject)
                .bind("most", MOST_SUBDECKS)
                .mapTo(Subdeck.class)
                .list();
    }

    /** Suspended cards are left out. */
    int countUnmet(Viewer learner, Subject subject) {
        return query(learner, subject, Set.of(), "select count(*) from (%s) unmet")
                .mapTo(Integer.class)
                .one();
    }

    /** In the order of their making. */
    List<Reviewable.Ref> unmet(Viewer learner, Subject subject, Set<Long> subdecks, int most) {
        return query(learner, subject, subdecks, """
                        select id as item_id, 0 as course_id, deck_id, note_id
                        from (%s order by id limit :most) unmet, place_of_card(null, id) order by id""")
                .bind("most", most)
                .mapTo(Reviewable.Ref.class)
                .list();
    }

    private Query query(Viewer learner, Subject subject, Set<Long> subdecks, String aroundUnmet) {
        return sql.report(aroundUnmet.formatted(UNMET))
                .bindMethods(subject)
                .bind("learner", learner.id())
                .bindArray("parts", Long.class, subdecks);
    }
}
