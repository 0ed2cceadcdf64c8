package onbai.learning.cards;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.util.List;
import onbai.core.cards.CardText;
import onbai.core.cards.Cloze;
import onbai.platform.ratelimit.DailyStorage;
import onbai.platform.web.Refusal;

/**
 * What a learner typed into a card, once it has been checked.
 *
 * @param deck a name, or empty for the usual deck
 */
public record CardDraft(String front, String back, String deck, String tags) {
    public static final int LONGEST_TAGS = 1_000;

    private static final int MOST_DELETIONS = 100;

    public CardDraft {
        front = tidy(front);
        back = tidy(back);
        tags = CharMatcher.whitespace().trimAndCollapseFrom(tidy(tags), ' ');
        if (front.length() > CardText.MOST_CHARACTERS || back.length() > CardText.MOST_CHARACTERS) {
            throw Refusal.invalid("cards.tooLong", CardText.MOST_CHARACTERS);
        } else if (tags.length() > LONGEST_TAGS) {
            throw Refusal.invalid("cards.tagsTooLong", LONGEST_TAGS);
        } else if (Cloze.nestsDeeperThan(CardText.NESTING, front)
                || Cloze.numbers(front).size() > MOST_DELETIONS) {
            throw Refusal.invalid("cards.tooManyDeletions", MOST_DELETIONS, CardText.NESTING);
        } else if (front.isEmpty()) {
            throw Refusal.invalid("cards.needsFront");
        } else if (back.isEmpty() && deletions(front).isEmpty()) {
            throw Refusal.invalid("cards.needsBack");
        }
    }

    /** A card for each number that its deletions have, or else one. */
    List<CardText> texts() {
        List<Integer> numbers = deletions(front);
        return (numbers.isEmpty() ? List.of(0) : numbers)
                .stream().map(number -> new CardText(front, back, number)).toList();
    }

    long bytes() {
        return texts().size() * (DailyStorage.ROW_BYTES + 2L * (front.length() + back.length()));
    }

    private static List<Integer> deletions(String front) {
        return Cloze.numbers(front).stream()
                .filter(number -> number > 0 && Cloze.hides(front, number))
                .toList();
    }

    /** PostgreSQL stores neither a NUL nor half of a surrogate pair. */
    public static String tidy(String text) {
        return new String(text.getBytes(UTF_8), UTF_8)
                .replace("\0", "")
                .replace("\r\n", "\n")
                .strip();
    }
}
