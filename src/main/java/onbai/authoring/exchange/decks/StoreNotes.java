package onbai.authoring.exchange.decks;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import onbai.authoring.exchange.bank.CardProgress;
import onbai.core.standing.PastStudy;
import onbai.learning.cards.Card;
import onbai.learning.cards.CardFiles;
import onbai.learning.cards.Cards;
import onbai.learning.cards.CardsChanged;
import onbai.learning.cards.Decks;
import onbai.learning.record.ItemKey;
import onbai.learning.record.RecordOfWork;
import onbai.learning.record.Recording;
import onbai.learning.review.AmendReview;
import onbai.platform.web.Refusal;

/** Adds a batch of uploaded notes to a learner's cards. A card that is there already keeps its text, and takes later reviews. */
@Singleton
record StoreNotes(
        Cards cards,
        Decks decks,
        CardFiles files,
        AmendReview amend,
        RecordOfWork record,
        Event<CardsChanged> changed,
        Clock clock) {

    /** {@code textBytes} is of the cards that were added. */
    record Stored(DeckUploads.Counts counts, long textBytes) {}

    /** {@code media} is the folder that holds their files. */
    Stored run(long account, List<UploadedNote> notes, Path media) {
        return record.write(account, recording -> {
            Map<Card, CardProgress> known = new LinkedHashMap<>();
            Map<Card, CardProgress> added = new LinkedHashMap<>();
            sort(account, notes, known, added);
            if (!added.isEmpty() && cards.count(account) + added.size() > Cards.MOST) {
                throw Refusal.invalid("cards.tooMany", Cards.MOST);
            }
            cards.save(List.copyOf(added.keySet()));
            files.add(account, contents(added.keySet(), media));
            amend.suspendCards(
                    account,
                    Maps.filterValues(added, CardProgress::suspended).keySet().stream()
                            .map(Card::id)
                            .toList());
            int reviews = adopt(recording, added) + adopt(recording, known);
            changed.fire(new CardsChanged(account));
            int all = notes.stream().mapToInt(note -> note.cards().size()).sum();
            return new Stored(
                    new DeckUploads.Counts(added.size(), all - added.size(), reviews),
                    added.keySet().stream()
                            .mapToLong(card -> card.text().bytes())
                            .sum());
        });
    }

    private void sort(
            long account, List<UploadedNote> notes, Map<Card, CardProgress> known, Map<Card, CardProgress> added) {
        ListMultimap<String, Card> byOrigin = ArrayListMultimap.create();
        cards.withOrigins(account, Lists.transform(notes, UploadedNote::origin))
                .forEach(card -> byOrigin.put(card.origin(), card));
        Iterator<Long> ids = cards.newIds(
                        notes.stream().mapToInt(note -> note.cards().size()).sum())
                .iterator();
        Map<String, Long> deckIds = new HashMap<>();
        for (UploadedNote note : notes) {
            List<Card> siblings = byOrigin.get(note.origin());
            for (UploadedNote.Face face : note.cards()) {
                Optional<Card> same = siblings.stream()
                        .filter(card -> card.number() == face.number())
                        .findFirst();
                if (same.isPresent()) {
                    known.put(same.get(), face.progress());
                    continue;
                }
                long id = ids.next();
                long deck = siblings.isEmpty()
                        ? deckIds.computeIfAbsent(
                                note.deck(), name -> decks.named(account, name).id())
                        : siblings.get(0).deckId();
                long noteId = siblings.isEmpty() ? id : siblings.get(0).noteId();
                var card = new Card(
                        id,
                        account,
                        deck,
                        noteId,
                        clock.instant(),
                        face.text(),
                        null,
                        "",
                        note.origin(),
                        face.part(),
                        note.subdeck(),
                        note.tags());
                siblings.add(card);
                added.put(card, face.progress());
            }
        }
    }

    private static int adopt(Recording recording, Map<Card, CardProgress> cards) {
        Map<ItemKey, PastStudy> studied = new LinkedHashMap<>();
        cards.forEach((card, progress) ->
                Optional.ofNullable(progress.study()).ifPresent(study -> studied.put(card.key(), study)));
        recording.load(studied.keySet());
        int reviews = 0;
        for (var card : studied.entrySet()) {
            reviews += recording.adopt(card.getKey(), card.getValue());
        }
        return reviews;
    }

    private static Map<String, ByteSource> contents(Set<Card> cards, Path media) {
        return cards.stream()
                .flatMap(card -> card.text().files().stream())
                .distinct()
                .filter(name -> Files.exists(media.resolve(name)))
                .collect(toMap(name -> name, name -> MoreFiles.asByteSource(media.resolve(name))));
    }
}
