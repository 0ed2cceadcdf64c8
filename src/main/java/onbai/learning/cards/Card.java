package onbai.learning.cards;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.hash.Hashing;
import java.time.Instant;
import onbai.core.cards.CardText;
import onbai.learning.record.ItemKey;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code card}, whose migration explains the columns.
 *
 * @param id is its item's id in the record of work
 */
public record Card(
        long id,
        long accountId,
        long deckId,
        long noteId,
        Instant createdAt,
        @Nested @JsonUnwrapped CardText text,
        @Nullable Long lessonId,
        String section,
        String origin,
        int part,
        String subdeck,
        String tags) {
    public ItemKey key() {
        return ItemKey.ofCard(accountId, id);
    }

    /** Tells it from the other cards of its note. */
    public int number() {
        return text.cloze() > 0 ? text.cloze() : part;
    }

    /** The same for the same text. */
    public static String originOf(String identity) {
        return Hashing.sha256().hashString(identity, UTF_8).toString().substring(0, 20);
    }

    public String url() {
        return "/cards/" + id;
    }

    public String questionHtml() {
        return text.question(Card::fileUrl).html();
    }

    public String answerHtml() {
        return text.answer(Card::fileUrl).html();
    }

    /** Another card of the same note, written here. */
    Card sibling(long newId, Instant now, CardText newText) {
        return new Card(newId, accountId, deckId, noteId, now, newText, lessonId, section, origin, 1, subdeck, tags);
    }

    Card with(long deck, CardText newText, String newTags) {
        return new Card(
                id, accountId, deck, noteId, createdAt, newText, lessonId, section, origin, part, subdeck, newTags);
    }

    static String fileUrl(String name) {
        return "/cards/files/" + name;
    }
}
