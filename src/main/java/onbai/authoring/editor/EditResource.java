package onbai.authoring.editor;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.container.AsyncResponse;
import jakarta.ws.rs.container.Suspended;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import java.util.Optional;
import onbai.authoring.draft.ArrangeFiles;
import onbai.authoring.draft.AttachFile;
import onbai.authoring.draft.Checkouts;
import onbai.authoring.draft.EditorDraft;
import onbai.authoring.draft.EditorDrafts;
import onbai.authoring.draft.SaveText;
import onbai.catalog.store.CourseRow;
import onbai.catalog.store.StoredFiles;
import onbai.core.course.CourseFile;
import onbai.core.course.Draft;
import onbai.core.course.Lesson;
import onbai.core.markdown.Starter;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Names;
import onbai.core.merge.LineDifference;
import onbai.core.merge.Lines;
import onbai.learning.access.FileResource;
import onbai.learning.practice.ItemForm;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.Frame;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Prepared;
import onbai.platform.web.Refusal;
import onbai.platform.web.guard.Uploads;
import org.apache.commons.io.function.Uncheck;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The page on which one file is written, and what its script calls. */
@Path("/")
public class EditResource {
    private static final String DRAFT = "author/{course}/draft";
    private static final String TEXT = "text/plain;charset=UTF-8";

    @CheckedTemplate(basePath = "editor")
    static class Templates {
        static native TemplateInstance edit(OpenFile file);

        static native TemplateInstance preview(ShowPreview.Shown shown);

        static native TemplateInstance clash(String version, LineDifference difference);
    }

    /**
     * A file as the editor opens it.
     *
     * @param text null for a file that is no text
     * @param changedOnSite since the draft's change of it began
     * @param templates by question type; none for a file that is no lesson
     */
    public record OpenFile(
            EditorUrls at,
            CourseRow course,
            long author,
            String path,
            String version,
            @Nullable String text,
            String lang,
            boolean changedOnSite,
            Map<String, String> templates) {
        public boolean isMarkdown() {
            return Names.isMarkdown(path);
        }

        public String label(String type) {
            return ShowPreview.label(type);
        }
    }

    private final Caller caller;
    private final EditorDrafts drafts;
    private final Checkouts checkouts;
    private final SaveText saveText;
    private final ShowPreview showPreview;
    private final ArrangeFiles arrangeFiles;
    private final AttachFile attachFile;
    private final Uploads uploads;
    private final StoredFiles files;

    EditResource(
            Caller caller,
            EditorDrafts drafts,
            Checkouts checkouts,
            SaveText saveText,
            ShowPreview showPreview,
            ArrangeFiles arrangeFiles,
            AttachFile attachFile,
            Uploads uploads,
            StoredFiles files) {
        this.caller = caller;
        this.drafts = drafts;
        this.checkouts = checkouts;
        this.saveText = saveText;
        this.showPreview = showPreview;
        this.arrangeFiles = arrangeFiles;
        this.attachFile = attachFile;
        this.uploads = uploads;
        this.files = files;
    }

    @GET
    @Path("author/{course}/edit")
    public Response edit(
            String course, @RestQuery @DefaultValue("") String path, @RestQuery @DefaultValue("") String lesson) {
        Viewer author = caller.signedIn();
        EditorDraft draft = drafts.open(author, course);
        Draft read = checkouts.read(draft);
        var at = new EditorUrls(course);
        if (path.isEmpty()) {
            return LocalPath.redirect(read.course().lessons().stream()
                    .filter(one -> one.slug().equals(lesson))
                    .map(one -> at.edit(one.file()))
                    .findFirst()
                    .orElse(at.draft()));
        } else if (!draft.has(path) && !path.equals(CourseFiles.COURSE)) {
            throw EditorDraft.noFile(path).leadingTo(at.draft(), "editor.toDraft");
        }
        String lang = Language.ofTag(read.course().lang()).tag();
        boolean isLesson = Names.isMarkdown(path)
                && read.course().lessons().stream().map(Lesson::file).anyMatch(path::equals);
        return caller.page(Templates.edit(new OpenFile(
                at,
                draft.course(),
                author.id(),
                path,
                draft.version(path),
                draft.text(draft.version(path)).map(Lines::plain).orElse(null),
                read.course().lang(),
                draft.isChangedOnSite(path),
                isLesson ? Starter.questions(lang) : Map.of())));
    }

    @PUT
    @Path(DRAFT + "/text")
    public Response save(
            String course,
            @RestQuery @DefaultValue("") String path,
            @RestQuery @DefaultValue("") String from,
            @RestQuery @DefaultValue("") String tab,
            byte @Nullable [] text) {
        SaveText.Result result =
                saveText.run(caller.signedIn(), course, path, from, tab, requireNonNullElse(text, new byte[0]));
        return result.clash()
                .map(difference -> caller.page(412, Templates.clash(result.version(), difference)))
                .orElseGet(() -> Response.ok(result.version(), TEXT).build());
    }

    @GET
    @Path(DRAFT + "/preview")
    public Response preview(String course, @RestQuery @DefaultValue("") String path) {
        return caller.page(Templates.preview(showPreview.page(caller.signedIn(), caller.frame(), course, path)));
    }

    @GET
    @Path(DRAFT + "/items/{id}")
    public Response question(String course, String id) {
        return Response.ok(showPreview.question(caller.signedIn(), caller.frame(), course, id, null), Frame.HTML)
                .build();
    }

    @POST
    @Path(DRAFT + "/items/{id}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response answer(String course, String id, MultivaluedMap<String, String> fields) {
        return Response.ok(
                        showPreview.question(caller.signedIn(), caller.frame(), course, id, new ItemForm(fields)),
                        Frame.HTML)
                .build();
    }

    @PUT
    @Path(DRAFT + "/exercises/{name}")
    public void addExercise(String course, String name, @RestQuery @DefaultValue("") String lang) {
        arrangeFiles.addExercise(
                caller.signedIn(), course, name, Language.ofTag(lang).tag());
    }

    @POST
    @Path(DRAFT + "/upload")
    public void upload(
            String course,
            @RestQuery @DefaultValue("") String page,
            @RestQuery @DefaultValue("") String name,
            RoutingContext context,
            @Suspended AsyncResponse response) {
        Viewer author = caller.signedIn();
        attachFile.admit(author, course, page, name, () -> Uploads.length(context, AttachFile.MOST_MEGABYTES));
        uploads.receive(
                context,
                author.id(),
                AttachFile.MOST_MEGABYTES,
                response,
                file -> Response.ok(attachFile.run(author, course, page, name, file), TEXT)
                        .build());
    }

    /** A picture that was typed, or that stands inside a page, is not among the stored files yet. */
    @GET
    @Path(DRAFT + "/files/{sha256}/{name}")
    public Response file(String course, String sha256, String name, HttpServerRequest request) {
        EditorDraft draft = drafts.open(caller.signedIn(), course);
        if (draft.files().containsValue(sha256) && draft.typed(sha256).isEmpty()) {
            return FileResource.reply(request, files, sha256, name)
                    .header("Cache-Control", Prepared.REVALIDATE)
                    .build();
        }
        return checkouts.use(draft, read -> {
            CourseFile file = Optional.ofNullable(read.published().get(sha256)).orElseThrow(Refusal::notFound);
            String type = StoredFiles.typeOf(file);
            return FileResource.inert(request, Response.ok(Uncheck.get(file.content()::read), type), type)
                    .build();
        });
    }
}
