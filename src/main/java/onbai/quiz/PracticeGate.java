package onbai.quiz;

import jakarta.inject.Singleton;
import java.util.Optional;
import onbai.account.Caller;
import onbai.account.Viewer;
import onbai.catalog.Gate;
import onbai.catalog.LiveItem;
import onbai.platform.web.Refusal;

/** Who may practise an item: whoever may read its lesson, but a checkpoint's only once it is in their review. */
@Singleton
public class PracticeGate {
    private final Gate gate;
    private final AttemptLog log;

    PracticeGate(Gate gate, AttemptLog log) {
        this.gate = gate;
        this.log = log;
    }

    /** Returns empty for a visitor. Someone whose session has ended is no visitor: they expect their work saved. */
    public Optional<Viewer> admit(Caller caller, LiveItem item) {
        Optional<Viewer> viewer = caller.viewer();
        if (viewer.isEmpty() && caller.presentedSession()) {
            throw new Refusal(401, "quiz.sessionEnded");
        }
        gate.pass(viewer, item.course()).admit(item.lesson());
        if (item.lesson().isCheckpoint()
                && viewer.filter(learner -> log.history(learner, item, null).attempts() > 0)
                        .isEmpty()) {
            throw new Refusal(409, "quiz.inCheckpoint");
        }
        return viewer;
    }
}
