package onbai.learning.cards;

import java.util.List;

/** Fired in the transaction that adds, moves or deletes a learner's cards, or changes a deck's pace. */
public record CardsChanged(long account, List<Long> deleted) {
    public CardsChanged(long account) {
        this(account, List.of());
    }
}
