package onbai.authoring.exchange.anki;

import java.util.List;
import java.util.Map;
import onbai.core.scheduling.Schedule;
import onbai.core.standing.Review;
import org.jspecify.annotations.Nullable;

/**
 * A note on its way to Anki. Its fields are HTML.
 *
 * @param guid the same in every export, so that Anki updates the note instead of adding another
 * @param deck outermost first
 * @param cards by their number, from 1
 */
public record AnkiNote(
        String guid,
        List<String> deck,
        boolean cloze,
        String front,
        String back,
        String tags,
        Map<Integer, Study> cards) {

    /**
     * How one of its cards has been studied.
     *
     * @param schedule null for a new card
     * @param log in the order of time
     */
    public record Study(@Nullable Schedule schedule, List<Review> log, boolean suspended) {}
}
