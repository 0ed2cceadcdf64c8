package onbai.learning.cards;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.catalog.LiveLesson;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The pages on which a learner writes a card, and edits or deletes one. */
@Path("/")
public class CardResource {

    @CheckedTemplate(basePath = "cards")
    static class Templates {
        static native TemplateInstance write(
                String deck, List<Deck> decks, @Nullable LiveLesson lesson, @Nullable Card saved);

        static native TemplateInstance added(Card card);

        static native TemplateInstance edit(
                BrowseCards.Line line, Deck deck, List<Deck> decks, @Nullable Passage passage, boolean saved);
    }

    private final Caller caller;
    private final Cards cards;
    private final Decks decks;
    private final BrowseCards browse;
    private final WriteCards write;
    private final ManageCards manage;
    private final Passages passages;

    CardResource(
            Caller caller,
            Cards cards,
            Decks decks,
            BrowseCards browse,
            WriteCards write,
            ManageCards manage,
            Passages passages) {
        this.caller = caller;
        this.cards = cards;
        this.decks = decks;
        this.browse = browse;
        this.write = write;
        this.manage = manage;
        this.passages = passages;
    }

    /** {@code saved} is the card that was just added. */
    @GET
    @Path("cards/new")
    public Response blank(@RestQuery long deck, @RestQuery long lesson, @RestQuery long saved) {
        Viewer learner = caller.signedIn();
        List<Deck> all = decks.of(learner.id());
        String name = all.stream()
                .filter(one -> one.id() == deck)
                .map(Deck::name)
                .findFirst()
                .orElse("");
        return caller.page(Templates.write(
                name,
                all,
                passages.lesson(lesson).orElse(null),
                cards.find(learner.id(), saved).orElse(null)));
    }

    /** A lesson that has gone meanwhile costs the card only its link. */
    @POST
    @Path("cards")
    public Response add(
            @RestForm @DefaultValue("") String front,
            @RestForm @DefaultValue("") String back,
            @RestForm @DefaultValue("") String deck,
            @RestForm @DefaultValue("") String tags,
            @RestForm long lesson,
            @RestForm @DefaultValue("") String section) {
        Card card = write.add(
                caller.signedIn(),
                new CardDraft(front, back, deck, tags),
                passages.lesson(lesson).orElse(null),
                section);
        return caller.wantsFragment()
                ? caller.page(Templates.added(card))
                : LocalPath.redirect("/cards/new?deck=" + card.deckId() + "&saved=" + card.id());
    }

    @GET
    @Path("cards/{id}")
    public Response card(long id, @RestQuery boolean saved) {
        Viewer learner = caller.signedIn();
        BrowseCards.Line line = browse.one(learner, id);
        Card card = line.card();
        return caller.page(Templates.edit(
                line,
                decks.own(learner.id(), card.deckId()),
                decks.of(learner.id()),
                passages.of(card).orElse(null),
                saved));
    }

    @POST
    @Path("cards/{id}")
    public Response edit(
            long id,
            @RestForm @DefaultValue("") String front,
            @RestForm @DefaultValue("") String back,
            @RestForm @DefaultValue("") String deck,
            @RestForm @DefaultValue("") String tags) {
        return LocalPath.redirect(write.edit(caller.signedIn(), id, new CardDraft(front, back, deck, tags))
                        .url() + "?saved=true");
    }

    @POST
    @Path("cards/{id}/delete")
    public Response delete(long id) {
        return LocalPath.redirect(
                "/cards?deck=" + manage.deleteCard(caller.signedIn(), id).deckId() + "&saved=deleted");
    }
}
