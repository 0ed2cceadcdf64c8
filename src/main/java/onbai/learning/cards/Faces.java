package onbai.learning.cards;

import onbai.catalog.LiveItem;

/**
 * The two sides of a card, as HTML.
 *
 * @param lang empty for a learner's own card, whose language is not known
 */
public record Faces(String frontHtml, String backHtml, String lang) {

    /** Of a course's card. */
    public static Faces of(LiveItem card) {
        return new Faces(
                card.content().prompt().html(),
                card.content().field("back").html()
                        + card.content().field("why").html(),
                card.course().lang());
    }

    public static Faces of(Card card) {
        return new Faces(card.questionHtml(), card.answerHtml(), "");
    }
}
