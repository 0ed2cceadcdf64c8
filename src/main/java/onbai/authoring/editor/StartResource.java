package onbai.authoring.editor;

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
import java.io.IOException;
import java.util.List;
import onbai.authoring.draft.AttachFile;
import onbai.authoring.draft.StartCourse;
import onbai.authoring.exchange.bank.Remark;
import onbai.catalog.Starters;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.Frame;
import onbai.platform.web.LocalPath;
import onbai.platform.web.guard.Uploads;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** Starting a course: empty by a plain form, or from a file that the form's script sends. */
@Path("/")
public class StartResource {
    private static final int MOST_REMARKS = 200;

    @CheckedTemplate(basePath = "editor")
    static class Templates {
        static native TemplateInstance start();

        static native TemplateInstance imported(EditorUrls at, List<Remark> remarks, int all);
    }

    private final Caller caller;
    private final Starters starters;
    private final StartCourse startCourse;
    private final Uploads uploads;

    StartResource(Caller caller, Starters starters, StartCourse startCourse, Uploads uploads) {
        this.caller = caller;
        this.starters = starters;
        this.startCourse = startCourse;
        this.uploads = uploads;
    }

    @GET
    @Path("new-course")
    public Response form() {
        starters.require(caller.signedIn());
        return caller.page(Templates.start());
    }

    @POST
    @Path("new-course")
    public Response empty(
            @RestForm @DefaultValue("") String title,
            @RestForm @DefaultValue("") String address,
            @RestForm @DefaultValue("") String lang)
            throws IOException {
        Viewer author = caller.signedIn();
        StartCourse.Wanted wanted = startCourse.admit(author, title, address, lang);
        startCourse.empty(author, wanted);
        return LocalPath.redirect(new EditorUrls(wanted.slug()).draft());
    }

    @POST
    @Path("new-course/upload")
    public void upload(
            @RestQuery @DefaultValue("") String title,
            @RestQuery @DefaultValue("") String address,
            @RestQuery @DefaultValue("") String lang,
            @RestQuery @DefaultValue("") String name,
            RoutingContext context,
            @Suspended AsyncResponse response) {
        Viewer author = caller.signedIn();
        Frame frame = caller.frame();
        StartCourse.Wanted wanted = startCourse.admit(author, title, address, lang);
        startCourse.admitUpload(author, Uploads.length(context, AttachFile.MOST_MEGABYTES));
        var at = new EditorUrls(wanted.slug());
        uploads.receive(context, author.id(), AttachFile.MOST_MEGABYTES, response, file -> {
            List<Remark> remarks = startCourse.from(author, wanted, file, name);
            return remarks.isEmpty()
                    ? LocalPath.redirect(at.draft())
                    : frame.respond(
                            200,
                            Templates.imported(
                                    at, remarks.stream().limit(MOST_REMARKS).toList(), remarks.size()));
        });
    }
}
