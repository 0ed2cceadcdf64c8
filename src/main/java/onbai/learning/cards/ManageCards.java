package onbai.learning.cards;

import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.List;
import onbai.learning.record.RecordOfWork;
import onbai.people.account.Viewer;

/** Changes a deck, and deletes cards together with their reviews and files. */
@Singleton
record ManageCards(Cards cards, Decks decks, CardFiles files, RecordOfWork record, Event<CardsChanged> changed) {

    void changeDeck(Viewer learner, long id, String name, int newPerDay) {
        record.change(learner.id(), unused -> {
            decks.change(learner.id(), decks.own(learner.id(), id).id(), name, newPerDay);
            changed.fire(new CardsChanged(learner.id()));
        });
    }

    Card deleteCard(Viewer learner, long id) {
        return record.write(learner.id(), unused -> {
            Card card = cards.own(learner.id(), id);
            delete(learner, List.of(id), !card.text().files().isEmpty());
            return card;
        });
    }

    void deleteDeck(Viewer learner, long id) {
        record.change(learner.id(), unused -> {
            delete(learner, cards.idsIn(decks.own(learner.id(), id)), true);
            decks.delete(id);
        });
    }

    private void delete(Viewer learner, List<Long> ids, boolean withFiles) {
        cards.delete(ids);
        record.eraseCards(learner.id(), ids);
        if (withFiles) {
            files.prune(learner.id());
        }
        changed.fire(new CardsChanged(learner.id(), ids));
    }
}
