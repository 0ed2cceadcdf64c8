package onbai.teaching.lmsfile;

import com.google.common.base.Strings;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.container.AsyncResponse;
import jakarta.ws.rs.container.Suspended;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.nio.file.Files;
import onbai.people.account.Caller;
import onbai.platform.csv.CsvDownload;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import onbai.platform.web.guard.Uploads;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import onbai.teaching.rosterfile.RosterFile;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Upload, match, check and download. An assistant fills in the students of one of their cohorts at a time. */
@Path("/")
public class LmsFilePages {
    static final String PAGE = "/lms-file";

    /** 10,000 students with about 100 columns. */
    private static final int MOST_MEGABYTES = 8;

    private static final String UPLOAD = "teach/{course}" + PAGE + "/{code}";

    @CheckedTemplate(basePath = "lmsfile")
    static class Templates {
        static native TemplateInstance upload(Classroom room, int mostMegabytes);

        static native TemplateInstance match(Classroom room, Matching matching);

        static native TemplateInstance preview(
                Classroom room, Matching matching, RowMatch rows, Filling filling, int mostListed);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final FillLmsFile fill;
    private final Uploads uploads;

    LmsFilePages(Caller caller, Teaching teaching, FillLmsFile fill, Uploads uploads) {
        this.caller = caller;
        this.teaching = teaching;
        this.fill = fill;
        this.uploads = uploads;
    }

    @GET
    @Path("teach/{course}" + PAGE)
    public Response uploadForm(String course) {
        return caller.page(Templates.upload(teaching.asStaff(course), MOST_MEGABYTES));
    }

    @POST
    @Path("teach/{course}" + PAGE + "/upload")
    public Response upload(
            String course, @RestForm @Nullable FileUpload file, @RestForm @DefaultValue("") String pasted)
            throws IOException {
        return take(teaching.asStaff(course), RosterFile.textOf(file, pasted), caller.language());
    }

    /** The page's script sends a chosen file here, since it may be too large for a form. */
    @POST
    @Path("teach/{course}" + PAGE + "/large/upload")
    public void uploadLarge(String course, RoutingContext body, @Suspended AsyncResponse response) {
        Classroom room = teaching.asStaff(course);
        Language language = caller.language();
        uploads.receive(
                body,
                room.viewer().id(),
                MOST_MEGABYTES,
                response,
                file -> take(room, RosterFile.textOf(Files.readAllBytes(file)), language));
    }

    @GET
    @Path(UPLOAD + "/match")
    public Response matchForm(String course, String code) {
        Classroom room = teaching.asStaff(course);
        return caller.page(Templates.match(room, fill.matching(room, code, caller.language())));
    }

    @POST
    @Path(UPLOAD + "/match")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response match(String course, String code, MultivaluedMap<String, String> fields) {
        Classroom room = teaching.asStaff(course);
        fill.choose(room, code, name -> Strings.nullToEmpty(fields.getFirst(name)), caller.language());
        return LocalPath.redirect(room.url(PAGE + "/" + code + "/preview"));
    }

    @GET
    @Path(UPLOAD + "/preview")
    public Response preview(String course, String code) {
        Classroom room = teaching.asStaff(course);
        Matching matching = fill.matching(room, code, caller.language());
        return matching.choices().isComplete()
                ? caller.page(
                        Templates.preview(room, matching, matching.rows(), matching.filling(), RowMatch.MOST_LISTED))
                : LocalPath.redirect(room.url(matching.page("/match")));
    }

    @GET
    @Path(UPLOAD + "/filled.csv")
    public Response download(String course, String code, @RestQuery @DefaultValue("") String stamp) {
        Classroom room = teaching.asStaff(course);
        Matching matching = fill.matching(room, code, caller.language());
        if (!matching.choices().isComplete() || !matching.choices().stamp().equals(stamp)) {
            throw new Refusal(409, "lmsfile.changed").leadingTo(room.url(matching.page("/preview")), "lmsfile.preview");
        }
        LmsFile file = matching.file();
        // With names in two columns, Canvas compares the first heading whole, and would see the mark as a part of it.
        boolean marked = !file.header().get(0).equals("LastName");
        return CsvDownload.forImport(
                room.course().title(),
                file.lms().title(),
                marked,
                matching.filling().table());
    }

    private Response take(Classroom room, String text, Language language) {
        return LocalPath.redirect(room.url(PAGE + "/" + fill.upload(room, text, language) + "/match"));
    }
}
