package onbai.learning.cards;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.people.account.Caller;
import onbai.people.files.PersonalFiles;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** The list of a learner's cards, their decks' settings, and their files. */
@Path("/")
public class DeckResource {

    @CheckedTemplate(basePath = "cards")
    static class Templates {
        static native TemplateInstance list(BrowseCards.Listing listing, CardFilter filter, String saved);
    }

    private final Caller caller;
    private final BrowseCards browse;
    private final ManageCards manage;
    private final CardFiles cardFiles;
    private final PersonalFiles files;

    DeckResource(Caller caller, BrowseCards browse, ManageCards manage, CardFiles cardFiles, PersonalFiles files) {
        this.caller = caller;
        this.browse = browse;
        this.manage = manage;
        this.cardFiles = cardFiles;
        this.files = files;
    }

    @GET
    @Path("cards")
    public Response list(@BeanParam CardFilter filter, @RestQuery int page, @RestQuery @DefaultValue("") String saved) {
        return caller.page(Templates.list(browse.list(caller.signedIn(), filter, page), filter, saved));
    }

    @POST
    @Path("decks/{id}")
    public Response change(long id, @RestForm @DefaultValue("") String name, @RestForm @DefaultValue("") String pace) {
        manage.changeDeck(caller.signedIn(), id, name, Deck.typedPace(pace));
        return LocalPath.redirect("/cards?deck=" + id + "&saved=deck");
    }

    @POST
    @Path("decks/{id}/delete")
    public Response delete(long id) {
        manage.deleteDeck(caller.signedIn(), id);
        return LocalPath.redirect("/cards?saved=deleted");
    }

    @GET
    @Path("cards/files/{name}")
    public Response file(String name) {
        var file = cardFiles.find(caller.signedIn().id(), CardDraft.tidy(name)).orElseThrow(Refusal::notFound);
        return files.reply(caller.request(), file, file.name());
    }
}
