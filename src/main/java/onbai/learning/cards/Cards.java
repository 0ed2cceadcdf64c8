package onbai.learning.cards;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.core.grading.text.TextForms;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;

/** The table {@code card}. Whoever writes it holds the learner's lock, through {@link RecordOfWork}. */
@Singleton
public record Cards(Sql sql) {
    /** Of one learner. */
    public static final int MOST = 100_000;

    /** Of all of one learner's cards. */
    public record Holdings(long textBytes, long reviews) {}

    private record Row(@JsonUnwrapped Card card, String words, List<String> files) {
        static Row of(Card card) {
            return new Row(
                    card,
                    card.text().words() + " " + TextForms.fold(card.subdeck() + " " + card.tags()),
                    card.text().files());
        }
    }

    /** Someone else's card is not found. */
    public Optional<Card> find(long account, long id) {
        return sql.query("select * from card where (account_id, id) = (:account, :id)")
                .bindMap(Map.of("account", account, "id", id))
                .mapTo(Card.class)
                .findOne();
    }

    public Card own(long account, long id) {
        return find(account, id).orElseThrow(Refusal::notFound);
    }

    /** Those of the ids that are this learner's cards. */
    public Map<Long, Card> among(long account, Collection<Long> ids) {
        return sql.query("select * from card where account_id = :account and id = any (:ids)")
                .bind("account", account)
                .bindArray("ids", Long.class, ids)
                .mapTo(Card.class)
                .collect(toMap(Card::id, card -> card));
    }

    /** Itself included. */
    List<Card> ofNote(Card card) {
        return sql.query("select * from card where (deck_id, note_id) = (:deckId, :noteId) order by id")
                .bindMethods(card)
                .mapTo(Card.class)
                .list();
    }

    /**
     * One pass over their cards at worst. The planner may not yet know of a deck that is being uploaded, and with a
     * look-up for each origin it then made a pass for each.
     */
    public List<Card> withOrigins(long account, List<String> origins) {
        return sql.report("select * from card where account_id = :account and origin = any (:origins) order by id")
                .bind("account", account)
                .bindArray("origins", String.class, origins)
                .mapTo(Card.class)
                .list();
    }

    /** The cards of so many of a deck's notes, in their order. */
    public List<Card> notesAfter(Deck deck, long note, int most) {
        return sql.query("""
                        select card.*
                        from (select distinct note_id as wanted from card where deck_id = :id and note_id > :note
                              order by note_id limit :most) notes,
                             lateral (select * from card where (deck_id, note_id) = (:id, wanted) offset 0) card
                        order by note_id, id""")
                .bindMethods(deck)
                .bindMap(Map.of("note", note, "most", most))
                .mapTo(Card.class)
                .list();
    }

    public Holdings holdings(long account) {
        return sql.query("""
                        select (select sum(octet_length(front) + octet_length(back)) from card where account_id = :account) as text_bytes,
                               (select sum(reviews) from item_state where account_id = :account and course_id is null) as reviews""").bind("account", account).mapTo(Holdings.class).one();
    }

    /** Rising. */
    public List<Long> newIds(int count) {
        return sql.query("select nextval('item_id_seq') from generate_series(1, :count) order by 1")
                .bind("count", count)
                .mapTo(Long.class)
                .list();
    }

    public void save(List<Card> cards) {
        sql.update("""
                insert into card select * from json_populate_recordset(null::card, :rows::json)
                on conflict (id) do update set (deck_id, cloze, front, back, tags, words, files) = (
                    excluded.deck_id, excluded.cloze, excluded.front, excluded.back, excluded.tags, excluded.words, excluded.files)""")
                .bind("rows", JsonRows.of(cards.stream().map(Row::of).toList()))
                .execute();
    }

    public int count(long account) {
        return sql.query("select count(*) from card where account_id = :account")
                .bind("account", account)
                .mapTo(Integer.class)
                .one();
    }

    List<Long> idsIn(Deck deck) {
        return sql.query("select id from card where deck_id = :id")
                .bindMethods(deck)
                .mapTo(Long.class)
                .list();
    }

    void delete(List<Long> ids) {
        sql.update("delete from card where id = any (:ids)")
                .bindArray("ids", Long.class, ids)
                .execute();
    }
}
