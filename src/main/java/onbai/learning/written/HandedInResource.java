package onbai.learning.written;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.catalog.Catalog;
import onbai.learning.record.Markers;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.people.files.PersonalFile;
import onbai.people.files.PersonalFiles;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;

/** The files of written work, and asking for a second look, wherever the item stands. */
@Path("/")
public class HandedInResource {
    private static final String FILE = "written-answers/{answer}/files/{number:\\d{1,9}}";

    private final Catalog catalog;
    private final Caller caller;
    private final Markers markers;
    private final WrittenAnswers answers;
    private final PersonalFiles files;
    private final AskSecondLook secondLook;

    HandedInResource(
            Catalog catalog,
            Caller caller,
            Markers markers,
            WrittenAnswers answers,
            PersonalFiles files,
            AskSecondLook secondLook) {
        this.catalog = catalog;
        this.caller = caller;
        this.markers = markers;
        this.answers = answers;
        this.files = files;
        this.secondLook = secondLook;
    }

    /** For its owner alone, who may not have handed it in. */
    @GET
    @Path("written-files/{id}")
    public Response ownFile(long id, HttpServerRequest request) {
        Viewer owner = caller.signedIn();
        PersonalFile file = file(id);
        if (file.accountId() != owner.id()) {
            throw Refusal.notFound();
        }
        return files.reply(request, file, file.name());
    }

    /** A marker gets it under a name that does not tell whose it is. */
    @GET
    @Path(FILE)
    public Response handedInFile(long answer, int number, HttpServerRequest request) {
        Viewer viewer = caller.signedIn();
        WrittenAnswer given = answers.get(answer);
        boolean own = given.accountId() == viewer.id();
        if (!own) {
            markers.require(
                    viewer, given.accountId(), catalog.find(given.courseId()).orElseThrow(Refusal::notFound));
        }
        List<Long> ids = given.writing().files();
        if (number < 1 || number > ids.size()) {
            throw Refusal.notFound();
        }
        PersonalFile file = file(ids.get(number - 1));
        return files.reply(
                request,
                file,
                own ? file.name() : "%d-%d.%s".formatted(answer, number, PersonalFile.extension(file.name())));
    }

    @GET
    @Path("api/v1/" + FILE)
    public Response fileForScripts(long answer, int number, HttpServerRequest request) {
        return handedInFile(answer, number, request);
    }

    @POST
    @Path("written-answers/{answer}/second-look")
    public Response askSecondLook(
            long answer, @RestForm @DefaultValue("") String reason, @RestForm @DefaultValue("") String back) {
        secondLook.ask(caller.signedIn(), answer, reason);
        return LocalPath.redirect(LocalPath.orHome(back));
    }

    private PersonalFile file(long id) {
        return files.find(List.of(id)).stream().findFirst().orElseThrow(Refusal::notFound);
    }
}
