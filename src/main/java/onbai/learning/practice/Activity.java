package onbai.learning.practice;

import com.fasterxml.jackson.databind.JsonNode;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.Frame;
import org.jspecify.annotations.Nullable;

/**
 * A type of item that has to be run, not just graded. A bean that implements this takes over the item routes for its
 * type, after the access check. Its items never enter review. All but {@link #inLesson} may block.
 */
public interface Activity {

    /** The name that follows {@code :::}. */
    String type();

    /** The item's fragment in its lesson, which is the same for every reader. */
    String inLesson(Frame frame, LiveItem item);

    /** The item's own page. */
    Response page(Caller caller, LiveItem item);

    /** What the API adds to the item's id, type and prompt. */
    Map<String, Object> describe(Optional<Viewer> viewer, LiveItem item);

    /** Takes an answer that was posted to the API. */
    Uni<Response> answer(Caller caller, LiveItem item, JsonNode body, @Nullable String idempotencyKey);
}
