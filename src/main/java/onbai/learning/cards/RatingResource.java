package onbai.learning.cards;

import com.google.common.primitives.Ints;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Objects;
import onbai.core.scheduling.Rating;
import onbai.learning.practice.AnswerLimit;
import onbai.people.account.Caller;
import onbai.platform.web.Frame;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;

/** Takes the rating of a learner's own card: with a fragment for htmx, and else by going on. */
@Path("/")
public class RatingResource {
    private final Caller caller;
    private final Cards cards;
    private final StudyCard study;

    RatingResource(Caller caller, Cards cards, StudyCard study) {
        this.caller = caller;
        this.cards = cards;
        this.study = study;
    }

    @POST
    @Path("cards/{id}/rating")
    @AnswerLimit.Applies
    public Response rate(
            long id,
            @RestForm @DefaultValue("") String answer,
            @RestForm @DefaultValue("") String round,
            @RestForm @DefaultValue("") String back) {
        Card card = cards.own(caller.signedIn().id(), id);
        if (!answer.matches("[1-4]")) {
            throw Refusal.invalid("practice.needsRating");
        }
        Duration next = study.rate(
                card, Rating.of(Integer.parseInt(answer)), Objects.requireNonNullElse(Ints.tryParse(round), -1));
        String onwards = back.matches("/review(\\?[\\w=&%.-]*+)?") ? back : "/review";
        return caller.wantsFragment()
                ? Response.ok(study.rated(caller.frame(), card, onwards, next), Frame.HTML)
                        .build()
                : LocalPath.redirect(onwards);
    }
}
