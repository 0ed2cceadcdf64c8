package onbai.authoring.exchange.decks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.io.ByteSource;
import jakarta.inject.Singleton;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import onbai.authoring.exchange.anki.AnkiNote;
import onbai.authoring.exchange.anki.ApkgExport;
import onbai.authoring.exchange.bank.Outbound;
import onbai.core.cards.CardText;
import onbai.learning.cards.Card;
import onbai.learning.cards.CardFiles;
import onbai.learning.cards.Cards;
import onbai.learning.cards.Deck;
import onbai.people.files.PersonalFile;
import onbai.people.files.PersonalFiles;
import onbai.platform.web.Language;

/** A learner's own cards as notes for Anki, read a few at a time. */
@Singleton
public record OwnNotes(Cards cards, CardFiles cardFiles, PersonalFiles files, Studies studies) {

    private static final int NOTES_AT_ONCE = 200;

    public Stream<AnkiNote> of(long account, Deck deck, Language language, ApkgExport export) {
        Outbound outbound =
                export.outbound((hash, name) -> cardFiles.find(account, name).map(this::content));
        return Stream.iterate(
                        cards.notesAfter(deck, 0, NOTES_AT_ONCE),
                        batch -> !batch.isEmpty(),
                        batch -> cards.notesAfter(
                                deck, requireNonNull(Iterables.getLast(batch)).noteId(), NOTES_AT_ONCE))
                .flatMap(batch -> {
                    Function<Long, AnkiNote.Study> studied = studies.of(account, Lists.transform(batch, Card::id));
                    return Multimaps.asMap(Multimaps.index(batch, Card::noteId)).values().stream()
                            .flatMap(note -> notes(note, deck.title(language), outbound, studied));
                });
    }

    /** The clozes of one text stay one note. Any other card is a note of its own. */
    private static Stream<AnkiNote> notes(
            List<Card> note, String deck, Outbound outbound, Function<Long, AnkiNote.Study> studied) {
        CardText shared = note.get(0).text();
        Map<Boolean, List<Card>> together = note.stream()
                .collect(partitioningBy(card -> card.text().cloze() > 0
                        && card.text()
                                .equals(new CardText(
                                        shared.front(),
                                        shared.back(),
                                        card.text().cloze()))));
        return Stream.concat(
                Stream.of(requireNonNull(together.get(true)))
                        .filter(clozes -> !clozes.isEmpty())
                        .map(clozes -> note(Origins.guidOfNote(clozes.get(0)), clozes, deck, outbound, studied)),
                requireNonNull(together.get(false)).stream()
                        .map(card -> note(Origins.guid(card), List.of(card), deck, outbound, studied)));
    }

    private static AnkiNote note(
            String guid, List<Card> cards, String deck, Outbound outbound, Function<Long, AnkiNote.Study> studied) {
        Card first = cards.get(0);
        CardText text = first.text();
        Map<Integer, AnkiNote.Study> studies = new TreeMap<>();
        cards.forEach(card -> studies.put(Math.max(1, card.text().cloze()), studied.apply(card.id())));
        return new AnkiNote(
                guid,
                Stream.concat(
                                Stream.of(deck),
                                Splitter.on("::").omitEmptyStrings().splitToStream(first.subdeck()))
                        .toList(),
                text.cloze() > 0,
                outbound.ofCard(text.front(), text.cloze() > 0),
                outbound.ofCard(text.back(), false),
                first.tags(),
                studies);
    }

    private ByteSource content(PersonalFile file) {
        return new ByteSource() {
            @Override
            public InputStream openStream() {
                return files.open(file);
            }
        };
    }
}
