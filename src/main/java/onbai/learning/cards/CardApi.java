package onbai.learning.cards;

import static com.google.common.base.Strings.nullToEmpty;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.Map;
import onbai.core.scheduling.Schedule;
import onbai.core.standing.ItemState;
import onbai.learning.record.ItemStates;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** A learner's own cards as JSON. Texts are Markdown. */
@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public class CardApi {
    public record CardRequest(
            @Nullable String front,
            @Nullable String back,
            @Nullable String deck,
            @Nullable String tags) {}

    /** {@code stability} is in days. It and {@code due} are null before the first review. */
    @JsonInclude
    public record CardReply(
            long id,
            String front,
            String back,
            int reviews,
            @Nullable Instant due,
            @Nullable Double stability) {}

    private final Caller caller;
    private final Cards cards;
    private final WriteCards write;
    private final ItemStates states;

    CardApi(Caller caller, Cards cards, WriteCards write, ItemStates states) {
        this.caller = caller;
        this.cards = cards;
        this.write = write;
        this.states = states;
    }

    @POST
    @Path("api/v1/cards")
    @Consumes(MediaType.APPLICATION_JSON)
    public Response add(@Nullable CardRequest body) {
        Viewer learner = caller.signedIn();
        if (body == null) {
            throw Refusal.invalid("web.noBody");
        }
        var draft = new CardDraft(
                nullToEmpty(body.front()),
                nullToEmpty(body.back()),
                nullToEmpty(body.deck()),
                nullToEmpty(body.tags()));
        long id = write.add(learner, draft, null, "").id();
        return Response.status(201)
                .header("Location", "/api/v1/cards/" + id)
                .entity(Map.of("id", id))
                .build();
    }

    @GET
    @Path("api/v1/cards/{id}")
    public CardReply card(long id) {
        Card card = cards.own(caller.signedIn().id(), id);
        ItemState state = states.history(card.key()).state();
        Schedule schedule = state.schedule();
        return new CardReply(
                id,
                card.text().front(),
                card.text().back(),
                state.reviews(),
                schedule == null ? null : schedule.due(),
                schedule == null ? null : schedule.memory().stability());
    }
}
