package onbai.learning.runs;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.standing.Answer;
import onbai.people.account.Viewer;
import onbai.platform.web.Frame;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/** A type of item that has to be run. A bean that implements this takes over the item routes for its kind, after the access check. */
public interface Activity {

    Answer.Kind kind();

    /** The item's fragment in its lesson, which is the same for every reader. It must not block. */
    String inLesson(Frame frame, LiveItem item);

    /** The address of the item's own page. */
    String url(LiveItem item);

    /** What the API adds to the item's id, type and prompt. */
    Map<String, Object> describe(Optional<Viewer> viewer, LiveItem item);

    /** Takes an answer that was posted to the API. Empty if the item was marked as done with no run. */
    Optional<Run> send(Viewer learner, LiveItem item, JsonNode body, @Nullable String idempotencyKey);

    /** Where the API gives the item's runs, below {@code /api/v1}. */
    String runsPath(LiveItem item);

    /** What the API says of a run that has ended. It refuses one that was lost. */
    Object reply(LiveItem item, Run run, Language language);
}
