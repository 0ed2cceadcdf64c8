package onbai.learning.cards;

import static java.util.stream.Collectors.toMap;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.core.scheduling.StudyDay;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Lists and searches a learner's cards, a page at a time. */
@Singleton
public record BrowseCards(Sql sql, Decks decks, Clock clock) {

    private static final int PAGE_SIZE = 50;

    /**
     * A card in the list.
     *
     * @param dueIn whole study days, or null before its first review
     */
    public record Line(Card card, @Nullable Duration dueIn, int reviews, boolean suspended) {

        public boolean isDue() {
            return dueIn != null && dueIn.isZero();
        }
    }

    public record DeckLine(Deck deck, int cards) {}

    /**
     * One page of the list.
     *
     * @param chosen the deck that the filter names
     */
    public record Listing(List<DeckLine> decks, @Nullable DeckLine chosen, List<Line> lines, Paging paging) {

        public int total() {
            return decks.stream().mapToInt(DeckLine::cards).sum();
        }
    }

    private record Row(@Nested Card card, @Nullable Instant due, int reviews, boolean suspended) {}

    private record Count(long deckId, int cards) {}

    /** The newest first. */
    Listing list(Viewer learner, CardFilter filter, int page) {
        List<DeckLine> all = deckLines(learner);
        DeckLine chosen = filter.deck() == 0
                ? null
                : all.stream()
                        .filter(line -> line.deck().id() == filter.deck())
                        .findFirst()
                        .orElseThrow(Refusal::notFound);
        int total = filter.patterns().isEmpty() && filter.show().isEmpty()
                ? all.stream()
                        .filter(line -> chosen == null || line.equals(chosen))
                        .mapToInt(DeckLine::cards)
                        .sum()
                : matching(learner, filter, "count(*)", "").mapTo(Integer.class).one();
        var paging = new Paging(page, PAGE_SIZE, total);
        List<Long> ids = total == 0
                ? List.of()
                : matching(learner, filter, "id", "order by id desc limit :size offset :offset")
                        .bindMap(Map.of("size", paging.size(), "offset", paging.offset()))
                        .mapTo(Long.class)
                        .list();
        return new Listing(all, chosen, lines(learner, ids), paging);
    }

    Line one(Viewer learner, long id) {
        return lines(learner, List.of(id)).stream().findFirst().orElseThrow(Refusal::notFound);
    }

    private List<DeckLine> deckLines(Viewer learner) {
        Map<Long, Integer> counts =
                sql.report("""
                        select id as deck_id, (select count(*) from card where deck_id = deck.id) as cards
                        from deck where account_id = :id""").bindMethods(learner).mapTo(Count.class).collect(toMap(Count::deckId, Count::cards));
        return decks.of(learner.id()).stream()
                .map(deck -> new DeckLine(deck, counts.getOrDefault(deck.id(), 0)))
                .toList();
    }

    private Query matching(Viewer learner, CardFilter filter, String columns, String rest) {
        String scheduled = "select from scheduled_item where (account_id, item_id) = (:learner, card.id)";
        String state = switch (filter.show()) {
            case "new" -> "not exists (" + scheduled + ")";
            case "due" -> "exists (" + scheduled + " and due < :tomorrow and not suspended)";
            case "suspended" -> "exists (select from suspended_item where (account_id, item_id) = (:learner, card.id))";
            default -> "true";
        };
        Instant tomorrow = StudyDay.start(clock.instant(), 1, learner.zone());
        return sql.report("""
                        select %s from card
                        where account_id = :learner and (:deck = 0 or deck_id = :deck) and words like all (:patterns) and %s %s""".formatted(columns, state, rest))
                .bindMap(Map.of("learner", learner.id(), "deck", filter.deck(), "tomorrow", tomorrow))
                .bindArray("patterns", String.class, filter.patterns());
    }

    private List<Line> lines(Viewer learner, List<Long> ids) {
        Instant now = clock.instant();
        return sql.query("""
                        select card.*, due, reviews,
                               (select true from suspended_item where (account_id, item_id) = (:learner, card.id)) as suspended
                        from unnest(:ids) with ordinality as wanted (id, place),
                             lateral (select * from card where (account_id, id) = (:learner, wanted.id) limit 1) card
                        left join lateral (
                            select due, reviews from item_state where (account_id, item_id) = (:learner, card.id) limit 1) state on true
                        order by place""")
                .bind("learner", learner.id())
                .bindArray("ids", Long.class, ids)
                .mapTo(Row.class)
                .map(row -> new Line(
                        row.card(),
                        row.due() == null ? null : Duration.ofDays(StudyDay.between(now, row.due(), learner.zone())),
                        row.reviews(),
                        row.suspended()))
                .list();
    }
}
