package onbai.learning.cards;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import onbai.catalog.LiveLesson;
import onbai.core.cards.CardText;
import onbai.learning.record.RecordOfWork;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.DailyStorage;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Adds and edits the cards that a learner writes. */
@Singleton
public record WriteCards(
        Cards cards,
        Decks decks,
        CardFiles files,
        RecordOfWork record,
        RateLimiter limiter,
        DailyStorage storage,
        Event<CardsChanged> changed,
        Clock clock) {
    private static final Limit PER_LEARNER = new Limit("card", 600, Duration.ofMinutes(1));
    private static final int LONGEST_ANCHOR = 500;

    /** Returns the first card, of several if the draft has several deletions. */
    public Card add(Viewer learner, CardDraft draft, @Nullable LiveLesson lesson, String section) {
        admit(learner, draft);
        return record.write(learner.id(), unused -> {
            List<CardText> texts = draft.texts();
            List<Long> ids = idsFor(learner, texts.size());
            var first = new Card(
                    ids.get(0),
                    learner.id(),
                    decks.named(learner.id(), draft.deck()).id(),
                    ids.get(0),
                    clock.instant(),
                    texts.get(0),
                    lesson == null ? null : lesson.id(),
                    Ascii.truncate(CardDraft.tidy(section), LONGEST_ANCHOR, ""),
                    Card.originOf(UUID.randomUUID().toString()),
                    1,
                    "",
                    draft.tags());
            cards.save(IntStream.range(0, ids.size())
                    .mapToObj(i -> first.sibling(ids.get(i), first.createdAt(), texts.get(i)))
                    .toList());
            changed.fire(new CardsChanged(learner.id()));
            return first;
        });
    }

    /**
     * The note's other clozes take the new text too, and a new number makes a new card. No history is lost: a sibling
     * whose deletion has gone keeps its old text, and the edited card moves to a deletion that has no card yet.
     */
    Card edit(Viewer learner, long id, CardDraft draft) {
        admit(learner, draft);
        return record.write(learner.id(), unused -> {
            Card edited = cards.own(learner.id(), id);
            long deck = decks.named(learner.id(), draft.deck()).id();
            Map<Integer, CardText> unclaimed = new TreeMap<>(Maps.uniqueIndex(draft.texts(), CardText::cloze));
            CardText own = unclaimed.remove(edited.text().cloze());
            List<Card> saved = new ArrayList<>();
            for (Card other : cards.ofNote(edited)) {
                if (other.id() != id) {
                    int number = other.text().cloze();
                    CardText text = number == 0 ? null : unclaimed.remove(number);
                    saved.add(other.with(deck, text == null ? other.text() : text, draft.tags()));
                }
            }
            List<CardText> spare = new ArrayList<>(unclaimed.values());
            if (own == null && spare.isEmpty()) {
                throw Refusal.invalid("cards.deletionGone", edited.text().cloze());
            }
            Card result = edited.with(deck, own == null ? spare.remove(0) : own, draft.tags());
            saved.add(result);
            List<Long> ids = idsFor(learner, spare.size());
            for (int i = 0; i < ids.size(); i++) {
                saved.add(result.sibling(ids.get(i), clock.instant(), spare.get(i)));
            }
            cards.save(saved);
            if (!result.text().files().containsAll(edited.text().files())) {
                files.prune(learner.id());
            }
            if (deck != edited.deckId() || !ids.isEmpty()) {
                changed.fire(new CardsChanged(learner.id()));
            }
            return result;
        });
    }

    private void admit(Viewer learner, CardDraft draft) {
        limiter.require(PER_LEARNER, Long.toString(learner.id()));
        storage.require(learner.id(), draft.bytes());
    }

    private List<Long> idsFor(Viewer learner, int count) {
        if (count > 0 && cards.count(learner.id()) + count > Cards.MOST) {
            throw Refusal.invalid("cards.tooMany", Cards.MOST);
        }
        return cards.newIds(count);
    }
}
