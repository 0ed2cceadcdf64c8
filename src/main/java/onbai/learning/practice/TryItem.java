package onbai.learning.practice;

import jakarta.inject.Singleton;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.core.grading.Grade;
import onbai.learning.practice.ItemView.Stage;
import onbai.platform.web.Frame;

/** A question or a card as its lesson shows it, for an item that is not on the site. Nothing is saved. */
@Singleton
public record TryItem(ShowItem showItem, Variants variants) {
    /** With the same numbers each time, so that a preview does not change unless its text does. */
    private static final long FIRST_SEED = 1;

    public String show(Frame frame, LiveItem item) {
        return showItem.render(
                frame,
                new ItemView(item, Stage.IN_LESSON, item.showingFrom(FIRST_SEED).seed(), List.of(), null));
    }

    public String answer(Frame frame, LiveItem item, ItemForm form) {
        if (form.asksForNewNumbers()) {
            return showItem.render(
                    frame, new ItemView(item, Stage.IN_LESSON, variants.freshSeed(item), List.of(), null));
        }
        Submission sent = form.submission();
        long seed = variants.seedOf(item, sent.variant());
        var stage = new Stage("", null, form.asksForHint() || sent.hinted(), List.of(), null);
        if (form.asksForHint() || form.moves()) {
            return showItem.render(frame, new ItemView(item, stage, seed, sent.answer(), null));
        }
        Grade grade =
                sent.revealed() && !item.isCard() ? Grade.WRONG : item.type().grade(item.showing(seed), sent.answer());
        var outcome = new Outcome(sent.answer(), seed, grade, sent.revealed(), false, null);
        return showItem.render(frame, new ItemView(item, stage, seed, sent.answer(), outcome));
    }
}
