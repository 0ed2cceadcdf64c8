package onbai.learning.runs;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.people.account.Viewer;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/** An activity whose answers have to be run. */
public interface RunActivity extends Activity {
    /** Takes an answer that was posted to the API. Empty if the item was marked as done with no run. */
    Optional<Run> send(Viewer learner, LiveItem item, JsonNode body, @Nullable String idempotencyKey);

    /** Where the API gives the item's runs, below {@code /api/v1}. */
    String runsPath(LiveItem item);

    /** What the API says of a run that has ended. It refuses one that was lost. */
    Object reply(LiveItem item, Run run, Language language);
}
