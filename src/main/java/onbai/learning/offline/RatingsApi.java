package onbai.learning.offline;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import onbai.learning.practice.AnswerLimit;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import org.jspecify.annotations.Nullable;

/** Where a device sends the ratings that it holds. */
@Path("/")
public class RatingsApi {
    public record RatingsReply(
            int saved,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> refused) {}

    private final Caller caller;
    private final SaveRatings saveRatings;

    RatingsApi(Caller caller, SaveRatings saveRatings) {
        this.caller = caller;
        this.saveRatings = saveRatings;
    }

    @POST
    @Path("api/v1/reviews")
    @Consumes(MediaType.APPLICATION_JSON)
    @Produces(MediaType.APPLICATION_JSON)
    @AnswerLimit.Applies
    public RatingsReply save(@Nullable JsonNode body) {
        Viewer learner = caller.signedIn();
        SaveRatings.Receipt receipt = saveRatings.save(learner, SentRating.allOf(body));
        return new RatingsReply(receipt.saved(), receipt.refused());
    }
}
