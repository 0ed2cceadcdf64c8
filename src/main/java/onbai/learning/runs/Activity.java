package onbai.learning.runs;

import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.standing.Answer;
import onbai.people.account.Viewer;
import onbai.platform.web.Frame;

/** A type of item that is not graded as it is sent. A bean that implements this takes over the item routes for its kind, after the access check. */
public interface Activity {

    Answer.Kind kind();

    /** The item's fragment in its lesson, which is the same for every reader. It must not block. */
    String inLesson(Frame frame, LiveItem item);

    /** The address of the item's own page. */
    String url(LiveItem item);

    /** What the API adds to the item's id, type and prompt. */
    Map<String, Object> describe(Optional<Viewer> viewer, LiveItem item);
}
