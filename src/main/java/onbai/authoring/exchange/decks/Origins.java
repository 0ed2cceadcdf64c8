package onbai.authoring.exchange.decks;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.learning.cards.Card;

/** Tells a card again in a later upload, and in an upload of our own export. */
final class Origins {

    private static final String OURS = "onbai-card:";
    private static final Pattern EXPORTED = Pattern.compile(OURS + "([0-9a-f]{20})(?:-([0-9]{1,4}))?");

    /** Anki's ids have 9 or 10 characters. A shorter one, such as a row's number, means something only in its deck. */
    private static final int SHORTEST_GLOBAL_ID = 9;

    private Origins() {}

    /** For a note of Anki's that holds this card alone. */
    static String guid(Card card) {
        return guidOfNote(card) + "-" + card.number();
    }

    static String guidOfNote(Card card) {
        return OURS + card.origin();
    }

    /** {@code text} stands in for a missing id. */
    static String origin(String id, String deck, String text) {
        Matcher exported = EXPORTED.matcher(id);
        return exported.matches()
                ? exported.group(1)
                : Card.originOf(id.length() >= SHORTEST_GLOBAL_ID ? id : deck + "\n" + (id.isEmpty() ? text : id));
    }

    /** {@code number} is the card's within the note that has this id. */
    static int part(String id, int number) {
        Matcher exported = EXPORTED.matcher(id);
        return exported.matches() && exported.group(2) != null ? Integer.parseInt(exported.group(2)) : number;
    }
}
