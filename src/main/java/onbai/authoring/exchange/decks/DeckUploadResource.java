package onbai.authoring.exchange.decks;

import com.google.common.io.MoreFiles;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.container.AsyncResponse;
import jakarta.ws.rs.container.Suspended;
import jakarta.ws.rs.core.Response;
import java.text.Normalizer;
import java.time.Duration;
import onbai.learning.cards.CardDraft;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.LocalPath;
import onbai.platform.web.guard.Uploads;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The page on which a learner uploads a deck, and sees what became of it. */
@Path("/")
public class DeckUploadResource {

    private static final Limit PER_LEARNER = new Limit("deck-upload", 30, Duration.ofDays(1));
    private static final int LONGEST_NAME = 255;

    @CheckedTemplate(basePath = "cards")
    static class Templates {
        static native TemplateInstance upload(@Nullable DeckUpload latest, int packageMegabytes, int tableMegabytes);
    }

    private final Caller caller;
    private final DeckUploads decks;
    private final Uploads uploads;
    private final RateLimiter limiter;

    DeckUploadResource(Caller caller, DeckUploads decks, Uploads uploads, RateLimiter limiter) {
        this.caller = caller;
        this.decks = decks;
        this.uploads = uploads;
        this.limiter = limiter;
    }

    @GET
    @Path("cards/upload")
    public Response page() {
        DeckUpload latest = decks.latest(caller.signedIn().id()).orElse(null);
        return caller.page(
                Templates.upload(latest, DeckUpload.MOST_PACKAGE_MEGABYTES, DeckUpload.MOST_TABLE_MEGABYTES));
    }

    @POST
    @Path("cards/upload")
    public void upload(
            @RestQuery @DefaultValue("") String name,
            @RestQuery boolean header,
            RoutingContext body,
            @Suspended AsyncResponse response) {
        Viewer learner = caller.signedIn();
        String end = name.substring(Math.max(0, name.length() - LONGEST_NAME));
        String tidy =
                Normalizer.normalize(CardDraft.tidy(end).replaceAll("[/\\\\\\p{Cntrl}]", "_"), Normalizer.Form.NFC);
        int megabytes = DeckUpload.mostMegabytes(tidy);
        Uploads.length(body, megabytes);
        decks.requireNoneUnderWay(learner.id());
        limiter.require(PER_LEARNER, Long.toString(learner.id()));
        uploads.receive(body, learner.id(), megabytes, response, file -> {
            decks.start(learner, tidy, header, MoreFiles.asByteSource(file));
            return LocalPath.redirect("/cards/upload");
        });
    }
}
