package onbai.learning.review;

import onbai.catalog.LiveCourse;
import onbai.learning.cards.Deck;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;

/**
 * The course or the deck that an item comes from.
 *
 * @param query what narrows the review page to it
 * @param name empty for a learner's usual deck
 */
public record Source(String query, String name) {
    public static Source of(LiveCourse course) {
        return new Source("course=" + LocalPath.parameter(course.slug()), course.title());
    }

    public static Source of(Deck deck) {
        return new Source("deck=" + deck.id(), deck.name());
    }

    public String title(Language language) {
        return Deck.title(name, language);
    }
}
