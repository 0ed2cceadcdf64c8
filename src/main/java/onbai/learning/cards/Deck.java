package onbai.learning.cards;

import com.google.common.primitives.Ints;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;

/**
 * A learner's private deck.
 *
 * @param name empty for the deck that takes the cards for which none is named
 */
public record Deck(long id, String name, int newPerDay) {
    public static final int USUAL_NEW_PER_DAY = 20;
    public static final int MOST_NEW_PER_DAY = 500;
    public static final int LONGEST_NAME = 100;

    public String title(Language language) {
        return title(name, language);
    }

    public static String title(String name, Language language) {
        return name.isEmpty() ? language.text("cards.usualDeck") : name;
    }

    /** Refuses what is no number in range. */
    public static int typedPace(String typed) {
        Integer newPerDay = Ints.tryParse(typed.strip());
        if (newPerDay == null || newPerDay < 0 || newPerDay > MOST_NEW_PER_DAY) {
            throw Refusal.invalid("cards.paceRange", MOST_NEW_PER_DAY);
        }
        return newPerDay;
    }
}
