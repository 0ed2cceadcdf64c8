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
                frame, ItemView.inLesson(item, item.showingFrom(FIRST_SEED).seed()));
    }

    public String answer(Frame frame, LiveItem item, ItemForm form) {
        if (!form.isTry()) {
            return showItem.render(frame, showItem.ungraded(item, form));
        }
        Submission sent = form.submission();
        long seed = variants.seedOf(item, sent.variant());
        var stage = new Stage("", null, sent.hinted(), List.of(), null);
        Grade grade =
                sent.revealed() && !item.isCard() ? Grade.WRONG : item.type().grade(item.showing(seed), sent.answer());
        var outcome = new Outcome(sent.answer(), seed, grade, sent.revealed(), false, null);
        return showItem.render(frame, new ItemView(item, stage, seed, sent.answer(), outcome));
    }
}
