package onbai.authoring.editor;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.authoring.draft.ArrangeFiles;
import onbai.authoring.draft.Checkouts;
import onbai.authoring.draft.EditorDraft;
import onbai.authoring.draft.EditorDrafts;
import onbai.authoring.draft.OrderLessons;
import onbai.authoring.draft.PublishDraft;
import onbai.authoring.draft.WriteAccepted;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** A draft as a whole: its lessons and files, what publishing it would do, and publishing it. */
@Path("/")
public class DraftResource {
    private static final String DRAFT = "author/{course}/draft";

    @CheckedTemplate(basePath = "editor")
    static class Templates {
        static native TemplateInstance draft(Outline outline, String moved, boolean up);

        static native TemplateInstance plan(ReviewView view);
    }

    private final Caller caller;
    private final EditorDrafts drafts;
    private final Checkouts checkouts;
    private final ArrangeFiles arrangeFiles;
    private final OrderLessons orderLessons;
    private final WriteAccepted writeAccepted;
    private final PublishDraft publishDraft;

    DraftResource(
            Caller caller,
            EditorDrafts drafts,
            Checkouts checkouts,
            ArrangeFiles arrangeFiles,
            OrderLessons orderLessons,
            WriteAccepted writeAccepted,
            PublishDraft publishDraft) {
        this.caller = caller;
        this.drafts = drafts;
        this.checkouts = checkouts;
        this.arrangeFiles = arrangeFiles;
        this.orderLessons = orderLessons;
        this.writeAccepted = writeAccepted;
        this.publishDraft = publishDraft;
    }

    /** The button that was pressed to move an entry gets the focus back. */
    @GET
    @Path(DRAFT)
    public Response outline(String course, @RestQuery @DefaultValue("") String moved, @RestQuery boolean up) {
        EditorDraft draft = drafts.open(caller.signedIn(), course);
        return caller.page(Templates.draft(Outline.of(draft, checkouts.read(draft)), moved, up));
    }

    @POST
    @Path(DRAFT + "/lessons")
    public Response addLesson(
            String course,
            @RestForm @DefaultValue("") String title,
            @RestForm @DefaultValue("") String module,
            @RestForm boolean checkpoint) {
        return edit(course, arrangeFiles.addLesson(caller.signedIn(), course, title, module, checkpoint));
    }

    @POST
    @Path(DRAFT + "/files")
    public Response addFile(String course, @RestForm @DefaultValue("") String path) {
        return edit(course, arrangeFiles.addFile(caller.signedIn(), course, path));
    }

    @POST
    @Path(DRAFT + "/move")
    public Response move(
            String course, @RestForm @DefaultValue("") String up, @RestForm @DefaultValue("") String down) {
        String moved = orderLessons.move(caller.signedIn(), course, up.isEmpty() ? down : up, !up.isEmpty());
        return LocalPath.redirect(
                new EditorUrls(course).draft() + "?moved=" + LocalPath.parameter(moved) + "&up=" + !up.isEmpty());
    }

    @POST
    @Path(DRAFT + "/rename")
    public Response rename(
            String course, @RestForm @DefaultValue("") String path, @RestForm @DefaultValue("") String to) {
        return edit(course, arrangeFiles.rename(caller.signedIn(), course, path, to));
    }

    @POST
    @Path(DRAFT + "/remove")
    public Response remove(String course, @RestForm @DefaultValue("") String path) {
        arrangeFiles.remove(caller.signedIn(), course, path);
        return LocalPath.redirect(new EditorUrls(course).draft());
    }

    @POST
    @Path(DRAFT + "/discard")
    public Response discard(String course, @RestForm @DefaultValue("") String path) {
        arrangeFiles.discard(caller.signedIn(), course, path);
        return toPlan(course);
    }

    @POST
    @Path(DRAFT + "/settle")
    public Response settle(
            String course,
            @RestForm @DefaultValue("") String stamp,
            @RestForm @DefaultValue("") String path,
            @RestForm boolean mine) {
        arrangeFiles.settle(caller.signedIn(), course, stamp, path, mine);
        return toPlan(course);
    }

    @POST
    @Path(DRAFT + "/accepted/{id}")
    public Response writeAccepted(String course, String id) {
        writeAccepted.run(caller.signedIn(), course, id);
        return toPlan(course);
    }

    @GET
    @Path(DRAFT + "/plan")
    public Response plan(String course) {
        return caller.page(
                Templates.plan(new ReviewView(new EditorUrls(course), publishDraft.review(caller.signedIn(), course))));
    }

    @POST
    @Path(DRAFT + "/publish")
    public Response publish(String course, @RestForm @DefaultValue("") String stamp, @RestForm boolean reinstate) {
        publishDraft.publish(caller.signedIn(), course, stamp, reinstate);
        return LocalPath.redirect(new EditorUrls(course).author() + "?saved=published");
    }

    private static Response edit(String course, String path) {
        return LocalPath.redirect(new EditorUrls(course).edit(path));
    }

    private static Response toPlan(String course) {
        return LocalPath.redirect(new EditorUrls(course).plan());
    }
}
