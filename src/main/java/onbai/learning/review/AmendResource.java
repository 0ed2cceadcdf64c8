package onbai.learning.review;

import com.google.common.primitives.Ints;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import onbai.catalog.Catalog;
import onbai.learning.cards.Card;
import onbai.learning.cards.Cards;
import onbai.learning.cards.Decks;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestForm;

/** Undoes, suspends and resumes: an item of a course, or a learner's own card. */
@Path("/")
public class AmendResource {
    private final Caller caller;
    private final Catalog catalog;
    private final Cards cards;
    private final Decks decks;
    private final AmendReview amend;

    AmendResource(Caller caller, Catalog catalog, Cards cards, Decks decks, AmendReview amend) {
        this.caller = caller;
        this.catalog = catalog;
        this.cards = cards;
        this.decks = decks;
        this.amend = amend;
    }

    /** {@code round} is that of the showing to take back. */
    @POST
    @Path("review/{slug}/{id}/undo")
    public Response undo(
            String slug, String id, @BeanParam ReviewFilter filter, @RestForm @DefaultValue("") String round) {
        return undo(caller.signedIn(), item(slug, id), filter, round);
    }

    @POST
    @Path("cards/{id}/undo")
    public Response undoCard(long id, @BeanParam ReviewFilter filter, @RestForm @DefaultValue("") String round) {
        return undo(caller.signedIn(), card(id), filter, round);
    }

    @POST
    @Path("review/{slug}/{id}/suspend")
    public Response suspend(String slug, String id, @BeanParam ReviewFilter filter) {
        Viewer learner = caller.signedIn();
        Reviewable item = item(slug, id);
        amend.suspend(learner, item);
        return LocalPath.redirect(filter.url("/review", "suspended=" + item.id()));
    }

    /** {@code stay} comes from the card's own page. */
    @POST
    @Path("cards/{id}/suspend")
    public Response suspendCard(long id, @BeanParam ReviewFilter filter, @RestForm boolean stay) {
        amend.suspend(caller.signedIn(), card(id));
        return LocalPath.redirect(stay ? "/cards/" + id : filter.url("/review", "suspended=" + id));
    }

    @POST
    @Path("review/{slug}/{id}/resume")
    public Response resume(String slug, String id, @BeanParam ReviewFilter filter, @RestForm boolean undo) {
        Viewer learner = caller.signedIn();
        Reviewable item = item(slug, id);
        amend.resume(learner, item);
        return LocalPath.redirect(undo ? first(filter, item) : "/memory#Suspended");
    }

    @POST
    @Path("cards/{id}/resume")
    public Response resumeCard(long id, @BeanParam ReviewFilter filter, @RestForm boolean undo) {
        Reviewable card = card(id);
        amend.resume(caller.signedIn(), card);
        return LocalPath.redirect(undo ? first(filter, card) : "/cards/" + id);
    }

    private Response undo(Viewer learner, Reviewable item, ReviewFilter filter, String round) {
        amend.undo(learner, item, Objects.requireNonNullElse(Ints.tryParse(round), -1) + 1);
        return LocalPath.redirect(first(filter, item));
    }

    private static String first(ReviewFilter filter, Reviewable item) {
        return filter.url("/review", "first=" + item.id());
    }

    private Reviewable item(String slug, String id) {
        return new Reviewable.OfCourse(catalog.course(slug).item(id));
    }

    private Reviewable card(long id) {
        long account = caller.signedIn().id();
        Card card = cards.own(account, id);
        return new Reviewable.Own(id, card.noteId(), Source.of(decks.own(account, card.deckId())));
    }
}
