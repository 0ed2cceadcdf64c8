package onbai.learning.written;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.container.AsyncResponse;
import jakarta.ws.rs.container.Suspended;
import jakarta.ws.rs.core.Response;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.core.standing.Answer;
import onbai.learning.access.PracticeGate;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.people.files.PersonalFile;
import onbai.platform.web.Frame;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A student's own part of a written item, which the lesson's shared page loads. By itself it is a page. */
@Path("/")
public class WrittenResource {
    private static final String ITEM = "written/{course}/{id}";

    @CheckedTemplate(basePath = "written")
    public static class Templates {
        static native TemplateInstance inLesson(LiveItem item);

        static native TemplateInstance panel(LiveItem item, @Nullable WritingStatus status, long student, ZoneId zone);

        static native TemplateInstance page(LiveItem item, String panel);

        public static native TemplateInstance attached(List<PersonalFile> files);
    }

    private final Catalog catalog;
    private final Caller caller;
    private final PracticeGate gate;
    private final ShowWriting showWriting;
    private final HandIn handIn;
    private final AttachFile attachFile;

    WrittenResource(
            Catalog catalog,
            Caller caller,
            PracticeGate gate,
            ShowWriting showWriting,
            HandIn handIn,
            AttachFile attachFile) {
        this.catalog = catalog;
        this.caller = caller;
        this.gate = gate;
        this.showWriting = showWriting;
        this.handIn = handIn;
        this.attachFile = attachFile;
    }

    @GET
    @Path(ITEM)
    public Response show(String course, String id) {
        LiveItem item = admit(course, id);
        Optional<Viewer> viewer = caller.viewer();
        String panel = caller.frame()
                .render(Templates.panel(
                        item,
                        viewer.map(student -> showWriting.status(student.id(), item))
                                .orElse(null),
                        viewer.map(Viewer::id).orElse(0L),
                        Viewer.zoneOf(viewer)));
        return caller.wantsFragment()
                ? Response.ok(panel, Frame.HTML).build()
                : caller.page(Templates.page(item, panel));
    }

    @POST
    @Path(ITEM)
    public Response handIn(
            String course,
            String id,
            @RestForm @DefaultValue("") String text,
            @RestForm @DefaultValue("") String tab,
            @RestForm int revision) {
        Viewer student = caller.signedIn();
        LiveItem item = admit(course, id);
        handIn.handIn(student, item, text, new WrittenDrafts.Origin(tab, revision));
        return caller.wantsFragment() ? show(course, id) : LocalPath.redirect(WrittenTags.writingUrl(item));
    }

    /** To a script, the reply is the draft's revision. */
    @POST
    @Path(ITEM + "/draft")
    public Response saveDraft(
            String course,
            String id,
            @RestForm @DefaultValue("") String text,
            @RestForm @DefaultValue("") String tab,
            @RestForm int revision) {
        Viewer student = caller.signedIn();
        LiveItem item = admit(course, id);
        int saved = handIn.saveDraft(student, item, text, new WrittenDrafts.Origin(tab, revision));
        return caller.wantsFragment()
                ? Response.ok(Integer.toString(saved), Frame.HTML).build()
                : LocalPath.redirect(WrittenTags.writingUrl(item));
    }

    @POST
    @Path(ITEM + "/files/upload")
    public void attach(
            String course,
            String id,
            @RestQuery @DefaultValue("") String name,
            RoutingContext upload,
            @Suspended AsyncResponse response) {
        UnsentWriting unsent = handIn.unsentIfOpen(caller.signedIn(), admit(course, id));
        attachFile.receive(upload, unsent, name, caller.frame(), response);
    }

    @DELETE
    @Path(ITEM + "/files/{file}")
    public Response detach(String course, String id, long file) {
        UnsentWriting unsent = handIn.unsentIfOpen(caller.signedIn(), admit(course, id));
        return caller.page(Templates.attached(attachFile.remove(unsent, file)));
    }

    private LiveItem admit(String course, String id) {
        return gate.admit(caller.viewer(), catalog.course(course).item(id), Answer.Kind.WRITTEN);
    }
}
