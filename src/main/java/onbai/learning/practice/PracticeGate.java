package onbai.learning.practice;

import jakarta.inject.Singleton;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.learning.access.Gate;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;

/** Who may practise an item: whoever may read its lesson, but a checkpoint's only once it has shown them the key. */
@Singleton
public class PracticeGate {
    private final Gate gate;
    private final Database database;

    PracticeGate(Gate gate, Database database) {
        this.gate = gate;
        this.database = database;
    }

    /** Returns empty for a visitor. Someone whose session has ended is no visitor: they expect their work saved. */
    public Optional<Viewer> admit(Caller caller, LiveItem item) {
        Optional<Viewer> viewer = caller.viewer();
        if (viewer.isEmpty() && caller.presentedSession()) {
            throw new Refusal(401, "practice.sessionEnded");
        }
        gate.pass(viewer, item.course()).admit(item.lesson());
        if (item.lesson().isCheckpoint()
                && viewer.filter(learner -> wasShownKey(learner, item)).isEmpty()) {
            throw new Refusal(409, "practice.inCheckpoint");
        }
        return viewer;
    }

    /** Having answered the item does not do: it may have stood in a lesson, or in another checkpoint, at the time. */
    private boolean wasShownKey(Viewer learner, LiveItem item) {
        return database.first(
                        "select from shown_key where (account_id, lesson_id, item_id) = (?, ?, ?) limit 1",
                        row -> true,
                        learner.id(),
                        item.lesson().id(),
                        item.id())
                .isPresent();
    }
}
