package onbai.learning.review;

import jakarta.inject.Singleton;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.learning.cards.Cards;
import onbai.learning.cards.Passage;
import onbai.learning.cards.Passages;
import onbai.learning.cards.StudyCard;
import onbai.learning.practice.ShowItem;
import onbai.people.account.Viewer;
import onbai.platform.web.Frame;
import org.jspecify.annotations.Nullable;

/** Renders whatever the queue holds. */
@Singleton
public record ShowReviewable(ShowItem showItem, Cards cards, StudyCard studyCard, Passages passages) {
    /**
     * An item or a card, ready for the review page.
     *
     * @param fragment its form, as HTML
     * @param passage what teaches it
     * @param editUrl empty unless it is the learner's own
     */
    public record Shown(String fragment, @Nullable Passage passage, String editUrl) {}

    /** Empty if the card has been deleted since the queue was read. */
    Optional<Shown> inReview(Frame frame, Viewer learner, Reviewable item, String back) {
        if (item instanceof Reviewable.OfCourse ofCourse) {
            LiveItem live = ofCourse.live();
            return Optional.of(new Shown(showItem.inReview(frame, learner, live, back), Passage.of(live), ""));
        }
        return cards.find(learner.id(), item.id())
                .map(card -> new Shown(
                        studyCard.inReview(frame, card, back), passages.of(card).orElse(null), card.url()));
    }
}
