package onbai.learning.runs;

import com.fasterxml.jackson.databind.JsonNode;
import onbai.catalog.LiveItem;
import onbai.people.account.Viewer;

/** An activity whose answers wait for a person. */
public interface MarkedActivity extends Activity {
    /** Takes an answer that was posted to the API, and gives the reply. */
    Object handIn(Viewer learner, LiveItem item, JsonNode body);
}
